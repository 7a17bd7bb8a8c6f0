"""An analysis that a new worker takes a while to load, as it does numpy."""

import os
import time

SECONDS = 0.8
HOARD = []


class Exact:
    def __reduce__(self):
        return _loaded, ()

    def __call__(self, subject, meter):
        if subject == "hoard":
            HOARD.append(b"x" * 30_000_000)
        return "exact", os.getpid()


def _loaded():
    time.sleep(SECONDS)
    return Exact()


def sampled(subject, spent, meter):
    return "sampled", os.getpid()
