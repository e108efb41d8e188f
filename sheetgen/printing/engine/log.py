"""WeasyPrint only logs what it cannot do. This turns its log into warnings with a place."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from sheetgen.core.problems import Place
from sheetgen.printing.engine.fetching import BASE_URL

Warnings = list[tuple[Place, str]]
_LONGEST_MESSAGE = 300


@contextmanager
def collecting(warnings: Warnings, place: Place) -> Iterator[None]:
    """While this lasts, what WeasyPrint logs is added to `warnings`, as being about `place`."""
    logger = logging.getLogger("weasyprint")
    collector = _Collector(warnings, place)
    logger.addHandler(collector)
    try:
        yield
    finally:
        logger.removeHandler(collector)


class _Collector(logging.Handler):
    def __init__(self, warnings: Warnings, place: Place) -> None:
        super().__init__(logging.WARNING)
        self._warnings = warnings
        self._place = place

    def emit(self, record: logging.LogRecord) -> None:
        if isinstance(interrupt := sys.exception(), KeyboardInterrupt):
            raise interrupt  # WeasyPrint swallows a Ctrl-C that lands while it draws an SVG.
        message = record.getMessage().replace(BASE_URL, "").replace("ValueError: ", "")
        if message.startswith(".notdef"):
            return  # Painting returns the missing characters, to be reported with their key.
        place = self._place
        if position := re.search(r" at (\d+):(\d+)", message):
            place = place._replace(line=int(position[1]), column=int(position[2]))
            message = message.replace(position[0], "")
        self._warnings.append((place, message[:_LONGEST_MESSAGE]))
