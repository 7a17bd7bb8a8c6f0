"""A process that runs analyses one after another, however this system starts processes."""

import ctypes
import gc
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, Process, get_start_method, parent_process, resource_tracker
from multiprocessing.connection import wait
from time import monotonic
from typing import Any, NamedTuple

import psutil

from lonehand.analysis.budget import Budget, Meter


class Assignment(NamedTuple):
    """All that a worker may be asked to do. It is handed over once."""

    subjects: Sequence[Any]
    exact: Callable[[Any, Meter], object]
    sampled: Callable[[Any, str, Meter], object]
    budget: Budget


class Job(NamedTuple):
    subject: int
    """Its index."""
    spent: str | None = None
    """What the exact analysis ran out of, if this is the sample in its place."""


class Started(NamedTuple):
    """The job's budget runs from now."""

    held: int
    """The worker's memory, in bytes."""


class Doing(NamedTuple):
    what: str


class Done(NamedTuple):
    result: Any


class Died(NamedTuple):
    by_error: bool
    """Otherwise the system ended it, as it does when memory runs out."""


News = Started | Doing | Done | Died


def forks() -> bool:
    """A forked worker is ready at once. Any other must first start Python and import numpy."""
    return get_start_method() == "fork"


class Worker:
    def __init__(self, work: Assignment) -> None:
        self.pipe, theirs = Pipe()
        self._unsent = None if forks() else work
        self._process = Process(target=_serve, args=(theirs, work if forks() else None), daemon=True)
        self.born = monotonic()
        self.began: float | None = None
        """What it had `worked` when the present job began."""
        self.held_at_first: int | None = None
        with deaf_to_ctrl_c(forking=forks()):
            self._process.start()
        theirs.close()

    def give(self, job: Job) -> None:
        self.job, self.began = job, None
        # If it has died, that is its next news.
        with suppress(ConnectionError):
            self.pipe.send((job, self._unsent))
        self._unsent = None

    def news(self) -> News:
        try:
            news: News = self.pipe.recv()
        except (EOFError, OSError):
            self.end()
            return Died(by_error=(self._process.exitcode or 0) > 0)
        if isinstance(news, Started):
            self.began, self.held_at_first = self.worked(), self.held_at_first or news.held
        return news

    def held(self) -> int:
        """Its memory, in bytes."""
        try:
            return int(psutil.Process(self._process.pid).memory_info().rss)
        except psutil.NoSuchProcess:
            return 0

    def worked(self) -> float:
        """Its seconds of processor time, which a busy machine does not use up."""
        try:
            return float(sum(psutil.Process(self._process.pid).cpu_times()[:2]))
        except psutil.NoSuchProcess:
            return 0

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


@contextmanager
def deaf_to_ctrl_c(*, forking: bool) -> Iterator[None]:
    """A process started within inherits this, so Ctrl-C cannot break into its start with a traceback."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        if not forking:
            # Starting this unblocks the signal, so it must come first.
            resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Any, work: Assignment | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Nearly all that a search makes stays in use, so the collector runs only between jobs.
    gc.disable()
    command = parent_process()
    assert command is not None

    def send(news: News) -> None:
        # A command that is killed cannot end its workers, so each looks to see that it is still wanted.
        if not command.is_alive():
            raise SystemExit
        pipe.send(news)

    with suppress(ConnectionError, EOFError):
        while command.sentinel not in wait([pipe, command.sentinel]):
            job, sent = pipe.recv()
            work = work or sent
            send(Started(psutil.Process().memory_info().rss))
            subject, meter = work.subjects[job.subject], Meter(work.budget, lambda what: send(Doing(what)))
            send(
                Done(
                    work.exact(subject, meter)
                    if job.spent is None
                    else work.sampled(subject, job.spent, meter)
                )
            )
            gc.collect()
