"""Hold what every route shares."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from flask import current_app, request
from werkzeug.local import LocalProxy

from sheetgen.core.words import Values
from sheetgen.editor.folder import Folder
from sheetgen.editor.imports import Material
from sheetgen.editor.listing import Listing
from sheetgen.editor.paths import document_file
from sheetgen.editor.previews import Previews
from sheetgen.editor.results import Kept
from sheetgen.editor.runs import BackgroundRun

_MOST_KEPT = 8


@dataclass
class Editor:
    first_file: str | None = None
    open_browser: Callable[[], None] = lambda: None
    quit: Callable[[], None] = lambda: None

    def __post_init__(self) -> None:
        self.folder = Folder()
        self.listing = Listing(self.folder)
        self.previews = Previews(self.listing)
        self.runs = Kept[BackgroundRun](_MOST_KEPT)
        self.imports = Kept[Material](_MOST_KEPT)
        # Tells the browser that what it kept is from before this server started.
        self.start = secrets.token_hex(8)


# Like Flask's `request`, these stand for the things of the request at hand.
editor: Editor = LocalProxy(lambda: current_app.extensions["sheetgen"])  # type: ignore[assignment]
asked: Values = LocalProxy(lambda: request.json)  # type: ignore[assignment]


def asked_file() -> Path:
    return document_file(asked["file"])
