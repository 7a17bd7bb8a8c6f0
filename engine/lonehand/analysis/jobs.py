"""Each hero's analysis in a process of its own, as many at once as there are cores.

A job watches its own budget. But one long call into scipy cannot, so a job found well past its budget is
ended from outside, and a sample is taken in its place.
"""

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import Any, Generic, TypeVar

import psutil

from lonehand.analysis.budget import GLANCE, MEGABYTE, Budget, Meter

Subject = TypeVar("Subject")
Result = TypeVar("Result")

GRACE_SECONDS = 5
GRACE_MEGABYTES = 200


def _work(task: Callable[[Meter], object], budget: Budget, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Nearly all that a search makes stays in use, so the collector would only slow it.
    gc.disable()

    def send(news: object) -> None:
        # A command that is killed cannot end its jobs, so each looks to see that it is still wanted.
        if (command := parent_process()) is None or not command.is_alive():
            raise SystemExit
        pipe.send(news)

    with suppress(BrokenPipeError):
        send(task(Meter(budget, send)))


class Job(Generic[Result]):
    def __init__(self, number: int, task: Callable[[Meter], Result], budget: Budget, sampling: bool) -> None:
        self.number, self.budget, self.sampling, self.began = number, budget, sampling, monotonic()
        self.pipe, theirs = Pipe(duplex=False)
        self.process = Process(target=_work, args=(task, budget, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def overrun(self) -> str | None:
        if self.sampling:
            return None
        if monotonic() - self.began > self.budget.seconds + GRACE_SECONDS:
            return "time"
        with suppress(psutil.NoSuchProcess):
            held = psutil.Process(self.process.pid).memory_info().rss
            return "memory" if held > (self.budget.megabytes + GRACE_MEGABYTES) * MEGABYTE else None
        return None

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def for_each(
    subjects: Sequence[Subject],
    exact: Callable[[Subject, Meter], Result],
    sampled: Callable[[Subject, str, Meter], Result],
    budget: Budget,
    progress: Callable[[int, str], object],
) -> list[Result]:
    """`progress` is told a subject's place and what is being done for it, and last `done`."""
    waiting, results = deque(enumerate(subjects)), dict[int, Result]()
    running: list[Job[Any]] = []
    try:
        while waiting or running:
            while waiting and len(running) < _cores(budget):
                number, subject = waiting.popleft()
                running.append(Job(number, partial(exact, subject), budget, sampling=False))
            ready = wait([job.pipe for job in running], GLANCE)
            for job in list(running):
                news = _news(job) if job.pipe in ready else None
                if news is not None and not isinstance(news, str):
                    results[job.number], news = news, "done"
                    running.remove(job)
                    job.end()
                elif spent := "memory" if job.pipe.closed else job.overrun():
                    running.remove(job)
                    job.end()
                    sample = partial(sampled, subjects[job.number], spent)
                    running.append(Job(job.number, sample, budget, sampling=True))
                if news:
                    progress(job.number, news)
    finally:
        for job in running:
            job.end()
    return [results[number] for number in range(len(subjects))]


def _news(job: Job[Any]) -> Any:
    """What it is doing, or its result. None, with its pipe closed, if the system ended it for its memory."""
    try:
        return job.pipe.recv()
    except EOFError:
        job.end()
        if job.sampling or (job.process.exitcode or 0) > 0:
            raise RuntimeError("the analysis stopped unexpectedly") from None
        return None


def _cores(budget: Budget) -> int:
    """No more than the machine has the memory for."""
    room = psutil.virtual_memory().total / 2 // (budget.megabytes * MEGABYTE)
    return max(1, min(os.cpu_count() or 1, int(room)))
