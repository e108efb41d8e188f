"""Keep what the editor has printed for a while, for the browser to fetch."""

import threading
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from sheetgen.editor.folder import version_of


class Result(NamedTuple):
    """A result is a PDF, a page's picture or an HTML file, made when it is first asked for."""

    media_type: str
    content: Callable[[], bytes]


class Results:
    """Names each result after its content, so that an unchanged page is not fetched again."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[str, Result] = {}
        self._lock = threading.Lock()

    def keep(self, data: bytes, media_type: str, make: Callable[[], bytes] | None = None) -> str:
        """Keep some data, or what `make` will make of it. Return its name. The oldest may go."""
        name = version_of(data)
        with self._lock:
            # One that is there already moves to the end, with what has been made of it.
            result = Result(media_type, cache(make or (lambda: data)))
            self._kept[name] = self._kept.pop(name, result)
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]
        return name

    def get(self, name: str) -> Result | None:
        return self._kept.get(name)
