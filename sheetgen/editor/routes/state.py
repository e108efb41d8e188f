"""Hold what every route shares."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from flask import current_app, request
from werkzeug.local import LocalProxy

from sheetgen.core.words import Values
from sheetgen.editor.engine import Engine
from sheetgen.editor.folder import Folder
from sheetgen.editor.imports import Material
from sheetgen.editor.listing import Listing
from sheetgen.editor.paths import document_file
from sheetgen.editor.previews import Previews
from sheetgen.editor.runs import BackgroundRun


@dataclass
class Editor:
    first_file: str | None = None
    open_browser: Callable[[], None] = lambda: None
    quit: Callable[[], None] = lambda: None
    folder: Folder = field(default_factory=Folder)
    engine: Engine = field(default_factory=Engine)
    runs: dict[str, BackgroundRun] = field(default_factory=dict)
    imports: dict[str, Material] = field(default_factory=dict)
    # Tells the browser that what it kept is from before this server started.
    start: str = field(default_factory=lambda: secrets.token_hex(8))

    def __post_init__(self) -> None:
        self.listing = Listing(self.folder)
        self.previews = Previews(self.engine, self.listing)


# Like Flask's `request`, these stand for the things of the request at hand.
editor: Editor = LocalProxy(lambda: current_app.extensions["sheetgen"])  # type: ignore[assignment]
asked: Values = LocalProxy(lambda: request.json)  # type: ignore[assignment]


def asked_file() -> Path:
    return document_file(asked["file"])
