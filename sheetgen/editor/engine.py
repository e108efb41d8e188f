"""The editor has one thread for layout and for pictures, since neither library allows two."""

from collections.abc import Callable, Iterator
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
    """It loads nothing until it is asked, so that the folder is listed first."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "sheetgen-engine")

    @cached_property
    def trouble(self) -> str:
        """This says why there can be no PDFs. It is empty if there can, and all is then loaded."""
        return self.run(_warm_up)

    def run(self, work: Callable[[], T]) -> T:
        return self._thread.submit(work).result()

    def in_turns(self, steps: Iterator[T]) -> Iterator[T]:
        """Each step waits for its own turn, so that a long run does not hold up the preview."""
        while (step := self.run(lambda: next(steps, None))) is not None:
            yield step


def _warm_up() -> str:
    try:
        Pipeline(choose_options(), Report()).pdf([blank(GAMES[DEFAULT_GAME], 1)], is_merged=False)
    except SheetgenError as error:
        return error.problems[0].worded(advice).message
    return ""
