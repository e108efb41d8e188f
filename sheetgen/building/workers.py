"""Printing pieces in order, in this process or in several."""

import os
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

from sheetgen.building.options import template_helpers
from sheetgen.garbage import collect_seldom
from sheetgen.printing.engine import open_press
from sheetgen.printing.html import Composer
from sheetgen.printing.look import Look
from sheetgen.printing.pieces import Piece, Printed
from sheetgen.problems import Place

if TYPE_CHECKING:
    from concurrent.futures import Future

    from sheetgen.printing.engine.press import Press

# A worker takes about as long to start as this many sheets take to print.
_PIECES_TO_PAY = 12
_MOST_BY_DEFAULT = 8
_MOST = 60  # Windows cannot wait on more.
_SHIFT = 260  # Pieces before a worker is replaced: its memory creeps up with each one.
_AHEAD = 4  # Pieces in hand for each worker: enough to stay busy, few enough to bound memory.


def press_for(look: Look) -> "Press":
    return _press(look, tuple(look.users_files().items()))


@lru_cache(maxsize=1)
def _press(look: Look, _versions: object) -> "Press":
    return open_press(Composer(look, template_helpers()))


def worker_count(jobs: int | None, pieces: int) -> int:
    if jobs is None:
        affinity = getattr(os, "sched_getaffinity", None)
        cores = len(affinity(0)) if affinity else os.cpu_count() or 1
        jobs = min(cores, pieces // _PIECES_TO_PAY, _MOST_BY_DEFAULT)
    return max(min(jobs, pieces, _MOST), 1)


def print_all(
    pieces: Sequence[Piece], look: Look, jobs: int | None
) -> Generator[Printed, None, None]:
    workers = worker_count(jobs, len(pieces))
    if workers == 1:
        yield from map(press_for(look).print, pieces)
        return
    for start in range(0, len(pieces), workers * _SHIFT):
        yield from _in_workers(pieces[start : start + workers * _SHIFT], look, workers)


def _in_workers(pieces: Sequence[Piece], look: Look, workers: int) -> Iterator[Printed]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    # WeasyPrint keeps fonts in a temporary folder, which a killed worker would leave behind.
    with tempfile.TemporaryDirectory(prefix="sheetgen-", ignore_cleanup_errors=True) as scratch:
        # Spawning works the same on Windows, macOS and Linux.
        pool = ProcessPoolExecutor(
            workers, multiprocessing.get_context("spawn"), _start, (scratch,)
        )
        pending: deque[Future[Printed]] = deque()
        try:
            for piece in pieces:
                with _interrupts_held():
                    pending.append(pool.submit(_print, piece, look))
                if len(pending) > workers * _AHEAD:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BrokenProcessPool:
            raise Place().refusal(
                "a worker process died, perhaps for lack of memory, so nothing was written; "
                "try again with --jobs 1"
            ) from None
        finally:
            if pending:
                for worker in set(multiprocessing.active_children()) - others:
                    worker.kill()
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so that Ctrl-C cannot make it print a traceback while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    collect_seldom()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _print(piece: Piece, look: Look) -> Printed:
    return press_for(look).print(piece)
