"""Render jobs in order, in this process or in several."""

import errno
import os
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from sheetgen.building.run_options import RunOptions
from sheetgen.core.hints import Hint
from sheetgen.core.interrupts import STOP_SIGNALS
from sheetgen.core.memory import reduce_garbage_collection
from sheetgen.core.problems import Place, reason_for
from sheetgen.core.words import batched
from sheetgen.games.rule_options import RuleOptions
from sheetgen.printing.engine import open_renderer
from sheetgen.printing.html import Templates
from sheetgen.printing.jobs import RenderJob
from sheetgen.printing.page_options import PageOptions
from sheetgen.printing.pages import RenderResult

if TYPE_CHECKING:
    from concurrent.futures import Future

    from sheetgen.printing.engine.renderer import Renderer

# A worker takes about as long to start as this many sheets take to render.
_JOBS_WORTH_A_WORKER = 12
_MOST_WORKERS_BY_DEFAULT = 8
_MOST_WORKERS = 60  # Windows cannot wait on more.
# A worker is then replaced, since its memory creeps up with each job.
_JOBS_IN_A_WORKERS_LIFE = 260
# For each worker: enough to stay busy, and few enough to bound memory.
_JOBS_QUEUED = 4

# Runs a layout in this process. The editor's runner has each one wait its turn on one thread.
Runner = Callable[[Callable[[], RenderResult]], RenderResult]


def worker_count(wanted: int | None, job_count: int) -> int:
    """Return how many processes to render in. With 1, it is this one."""
    if wanted is None:
        cores = os.cpu_count() or 1
        if hasattr(os, "sched_getaffinity"):
            cores = len(os.sched_getaffinity(0))
        wanted = min(cores, job_count // _JOBS_WORTH_A_WORKER, _MOST_WORKERS_BY_DEFAULT)
    return max(min(wanted, job_count, _MOST_WORKERS), 1)


def render_all(
    jobs: Sequence[RenderJob], options: RunOptions, run: Runner
) -> Generator[RenderResult, None, None]:
    workers = worker_count(options.jobs, len(jobs))
    try:
        if workers == 1:
            for job in jobs:
                yield run(partial(_render, job, options))
        else:
            for batch in batched(jobs, workers * _JOBS_IN_A_WORKERS_LIFE):
                yield from _render_in_pool(batch, options, workers)
    except OSError as error:
        # WeasyPrint keeps our fonts in a temporary folder, and rendering writes nothing else.
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.ENOENT):
            raise
        raise Place(tempfile.tempdir or os.environ.get("TMPDIR")).fatal(
            f"cannot write to the temporary folder: {reason_for(error)}; free some space there, "
            "or name another folder in the environment variable TMPDIR"
        ) from None


# An event may need each language, in both sizes of print.
@lru_cache(maxsize=16)
def _cached_renderer(pages: PageOptions, rules: RuleOptions, _signatures: object) -> "Renderer":
    return open_renderer(Templates(pages, rules.for_templates))


def _render_in_pool(
    jobs: Sequence[RenderJob], options: RunOptions, workers: int
) -> Iterator[RenderResult]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    # WeasyPrint keeps fonts in a temporary folder, which a killed worker would leave behind.
    with tempfile.TemporaryDirectory(prefix="sheetgen-", ignore_cleanup_errors=True) as scratch:
        # Spawning works the same on Windows, macOS and Linux.
        spawning = multiprocessing.get_context("spawn")
        with _interrupts_held():
            pool = ProcessPoolExecutor(workers, spawning, _start_worker, (scratch,))
        pending: deque[Future[RenderResult]] = deque()
        try:
            for job in jobs:
                with _interrupts_held():
                    pending.append(pool.submit(_render, job, options))
                if len(pending) > workers * _JOBS_QUEUED:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BrokenProcessPool:
            raise Place().fatal(
                "a worker process died, perhaps for lack of memory, so nothing was written",
                Hint("fewer workers"),
            ) from None
        finally:
            if pending:
                for worker in set(multiprocessing.active_children()) - others:
                    worker.kill()
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Block the signals that stop a run.

    A new process inherits that, so that only this one answers a signal to the whole group.
    """
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    reduce_garbage_collection()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _render(job: RenderJob, options: RunOptions) -> RenderResult:
    signatures = tuple(options.pages.users_files().items())
    return _cached_renderer(options.pages.meeting(job.needs), options.rules, signatures).render(job)
