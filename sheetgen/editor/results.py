"""What the editor has printed is kept for a while, for the browser to fetch."""

import hashlib
import threading
from collections.abc import Callable
from functools import cache
from typing import NamedTuple


class Result(NamedTuple):
    """This is a PDF, a page's picture or an HTML file. It is made when it is first asked for."""

    media_type: str
    content: Callable[[], bytes]


class Results:
    """Each is named after its content, so a page that has not changed is not fetched again."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[str, Result] = {}
        self._lock = threading.Lock()

    def keep(self, identity: bytes, media_type: str, content: Callable[[], bytes]) -> str:
        """Return its name. The result that was kept longest ago may go."""
        name = hashlib.sha256(identity).hexdigest()[:24]
        with self._lock:
            # One that is there already moves to the end, with what has been made of it.
            self._kept[name] = self._kept.pop(name, Result(media_type, cache(content)))
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]
        return name

    def get(self, name: str) -> Result | None:
        return self._kept.get(name)
