"""Keep what the editor has printed or been given for a while, for the browser to come back to."""

import secrets
import threading
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from sheetgen.editor.folder import version_of
from sheetgen.editor.paths import Refused

T = TypeVar("T")

# The media type of a PDF, a page's picture or an HTML file, and what gives its bytes.
Result = tuple[str, Callable[[], bytes]]


class Kept(dict[str, T]):
    """Holds the newest few things by name. Asking for one that has gone is refused."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._lock = threading.Lock()

    def add(self, thing: T, name: str = "") -> str:
        """Return its name. One that is there already stays, and counts as the newest."""
        name = name or secrets.token_hex(8)
        with self._lock:
            self[name] = self.pop(name, thing)
            if len(self) > self._most:
                del self[next(iter(self))]
        return name

    def __missing__(self, name: str) -> T:
        raise Refused("that is no longer kept; start it again", 404)


class Results(Kept[Result]):
    """Names each result after its content, so that an unchanged page is not fetched again."""

    def keep(self, data: bytes, media_type: str, make: Callable[[], bytes] | None = None) -> str:
        """Keep some data, or what `make` will make of it when it is first asked for."""
        return self.add((media_type, cache(make or (lambda: data))), version_of(data))
