from random import Random

from tests.editors.half_typed import ask_everything, examples


def test_no_half_typed_file_raises():
    """A sample of the prefixes, and as many files with the rest of one line missing."""
    random, every = Random(1), list(examples())
    for _ in range(400):
        files, name = random.choice(every)
        start = random.randrange(len(files[name]))
        for end in (len(files[name]), (files[name] + "\n").index("\n", start)):
            ask_everything(files, name, start, end)
