"""The words for installing an adventure, and for removing one."""

from lonehand.career.installed import Label, Plan
from lonehand.parsing.problems import quote


def named(label: Label) -> str:
    heading = label.heading
    return f"{heading.title}, by {heading.author}" if heading.author else heading.title


def doubt(plan: Plan) -> str:
    """Why the player must say whether it replaces the one that is installed."""
    assert plan.old is not None
    new, old = plan.parcel.label, plan.old
    if plan.verdict == "older":
        return f"This is an older version of {old.heading.title} than the one that is installed."
    return (
        f"This adventure ({named(new)}) may not be the one that is installed as {quote(old.id)} "
        f"({named(old)}). If it replaced that one, heroes' places and keepsakes would pass to it."
    )


def outcome(plan: Plan) -> str:
    label = plan.parcel.label
    title = label.heading.title
    match plan.verdict:
        case "bundled":
            return (
                f"{title} is not installed: one of the game's own adventures has its id, {quote(label.id)}."
            )
        case "same":
            return f"{title} is installed already, in this same version."
        case "new":
            return f"Installed {named(label)}."
    return f"Replaced {title} with this version. Heroes go on from where they were."


def removed(label: Label) -> str:
    return (
        f"Removed {label.heading.title}. Heroes keep all that they gained, "
        "and their places, in case you install it again."
    )
