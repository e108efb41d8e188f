"""Turn WeasyPrint's log into warnings with a place. It only logs what it cannot do."""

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
    """Add what WeasyPrint logs meanwhile to `warnings`, as being about `place`."""

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            error = sys.exception()
            if isinstance(error, KeyboardInterrupt):
                raise error  # WeasyPrint swallows a Ctrl-C that lands while it draws an SVG.
            message = record.getMessage().replace(BASE_URL, "").replace("ValueError: ", "")
            if message.startswith(".notdef"):
                return  # Painting returns the missing characters, to be reported with their key.
            where = place
            if position := re.search(r" at (\d+):(\d+)", message):
                where = place._replace(line=int(position[1]), column=int(position[2]))
                message = message.replace(position[0], "")
            warnings.append((where, message[:_LONGEST_MESSAGE]))

    logger = logging.getLogger("weasyprint")
    collector = Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield
    finally:
        logger.removeHandler(collector)
