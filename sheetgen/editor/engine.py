"""Do all layout and pictures on one thread, since neither library allows two."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from sheetgen.building.booklets import blank
from sheetgen.building.pipeline import Pipeline
from sheetgen.building.run_options import choose_options
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.editor.advice import advice
from sheetgen.games import DEFAULT_GAME, GAMES

T = TypeVar("T")

_THREAD = ThreadPoolExecutor(1, "sheetgen-engine")


def run(work: Callable[[], T]) -> T:
    return _THREAD.submit(work).result()


@cache
def trouble() -> str:
    """Say why there can be no PDFs, if so. Finding out loads all that the first preview needs."""
    try:
        Pipeline(choose_options(), Report(), run=run).pdf([blank(GAMES[DEFAULT_GAME], 1)])
    except SheetgenError as error:
        return error.problems[0].worded(advice).message
    return ""
