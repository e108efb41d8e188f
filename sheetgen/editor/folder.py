"""Make every change to the editor's folder, and so keep it in History."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.history import Cause, History
from sheetgen.authoring.privacy import is_private
from sheetgen.core.files.finding import WORKBOOKS, stays_inside
from sheetgen.core.files.naming import free_path
from sheetgen.core.files.writing import Files, bytes_at
from sheetgen.core.problems import Place
from sheetgen.core.words import Values
from sheetgen.editor.paths import Refused
from sheetgen.reading.text import decoded, read_bytes


class Saved(NamedTuple):
    """Holds a file as it is on the disk. A workbook has no text, nor have people's answers."""

    data: bytes
    text: str | None


def read(path: Path) -> Saved:
    if not path.is_file():
        raise Refused("this file is no longer in the folder", 404)
    data = read_bytes(path)
    is_shown = path.suffix.lower() not in WORKBOOKS and not is_private(path, data)
    return Saved(data, decoded(data, Place(path))[0] if is_shown else None)


def version_of(data: bytes) -> str:
    """Name a version after its content, since a file's time would miss a quick second save."""
    return hashlib.sha256(data).hexdigest()[:24]


@dataclass
class Folder:
    history: History = field(default_factory=History)
    lock: threading.RLock = field(default_factory=threading.RLock)

    def in_its_turn(self, route: Callable[..., Any], **parts: str) -> Any:
        """Let one request at a time read the folder and change it."""
        with self.lock:
            return route(**parts)

    def create(self, wanted: Path, data: bytes) -> Values:
        """Write a new file, numbered if its name is taken."""
        path = free_path(wanted)
        self.act("", {path: data})
        return {"file": path.as_posix()}

    def act(
        self,
        words: str,
        files: Files,
        cause: Cause = "edited",
        read: Files | None = None,
        **link: int,
    ) -> Values:
        """Change all of the files or none, if they are as `read`. Its `time` is what undoes it."""
        if not all(map(stays_inside, files)):
            raise Refused("that file is outside the editor's folder", 403)
        old = {path: read[path] if read else bytes_at(path) for path in files}
        new = {path: data for path, data in files.items() if data != old[path]}
        time = self.history.write(old, new, cause, **link) if new else 0
        return {"time": time, "words": words, "files": [path.as_posix() for path in files]}
