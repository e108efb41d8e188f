"""Keep what the editor has printed for a while, for the browser to fetch."""

import hashlib
import threading
from collections.abc import Callable
from functools import cache
from typing import NamedTuple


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

    def keep(self, identity: bytes, media_type: str, content: Callable[[], bytes]) -> str:
        """Keep a result, and return its name. The one that was kept longest ago may go."""
        name = hashlib.sha256(identity).hexdigest()[:24]
        with self._lock:
            # One that is there already moves to the end, with what has been made of it.
            self._kept[name] = self._kept.pop(name, Result(media_type, cache(content)))
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]
        return name

    def get(self, name: str) -> Result | None:
        return self._kept.get(name)
