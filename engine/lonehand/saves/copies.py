"""Pairing a save with its journal, where a sync tool may have left several versions of each."""

from lonehand.saves.files import hero_files
from lonehand.saves.journal import Journal
from lonehand.saves.record import Save
from lonehand.saves.storage import Storage
from lonehand.saves.store import Store


def own_journal(store: Store, save: Save) -> Journal:
    return Journal(store.storage, _own_name(save), save.kept, save.latest, save.struck, store.tell)


def fitting_journal(storage: Storage, save: Save, addition: str = "") -> Journal:
    """To read: the one of this hero's journals that best bears out the save. Raises `OSError`.

    `addition` is what a sync tool added to the save's name. It decides between equals, and then the hero's
    own journal is preferred.
    """
    own = _own_name(save)
    beside = (file for file in hero_files(storage.names()) if file.key == save.record.key)
    names = [own, *(file.name for file in beside if file.is_journal and file.name != own)]
    journals = [Journal(storage, name, save.kept, save.latest, save.struck) for name in names]
    if len(journals) == 1:
        return journals[0]
    return max(journals, key=lambda journal: (journal.fit(), addition in journal.name))


def adopt_fitting_journal(store: Store, save: Save) -> None:
    """Make it the hero's own. Hold the hero's lock. Raises `OSError`."""
    fitting = fitting_journal(store.storage, save).name
    if fitting != _own_name(save):
        own_journal(store, save).replace_with(fitting)


def _own_name(save: Save) -> str:
    return f"{save.record.key}.journal.jsonl"
