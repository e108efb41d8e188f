"""Do all layout and pictures on one thread, since neither library allows two."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import TypeVar

from sheetgen.building.booklets import blank
from sheetgen.building.pipeline import Pipeline
from sheetgen.building.run_options import choose_options
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.editor.advice import advice
from sheetgen.games import DEFAULT_GAME, GAMES

T = TypeVar("T")


class Engine:
    """Runs work on that thread. It loads nothing until asked, so the folder is listed first."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "sheetgen-engine")

    @cached_property
    def trouble(self) -> str:
        """Say why there can be no PDFs. If there can, this is empty, and all is then loaded."""
        return self.run(_warm_up)

    def run(self, work: Callable[[], T]) -> T:
        return self._thread.submit(work).result()


def _warm_up() -> str:
    try:
        Pipeline(choose_options(), Report()).pdf([blank(GAMES[DEFAULT_GAME], 1)])
    except SheetgenError as error:
        return error.problems[0].worded(advice).message
    return ""
