"""Make every change to the editor's folder, and so keep it in History."""

import hashlib
import secrets
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.history import GONE, Cause, History, Version
from sheetgen.authoring.privacy import is_private
from sheetgen.core.files.finding import WORKBOOKS, stays_inside
from sheetgen.core.files.naming import free_path
from sheetgen.core.files.writing import Files, bytes_at
from sheetgen.core.problems import Place, Report
from sheetgen.editor.paths import Refused, is_editable
from sheetgen.reading.text import check_bytes, decoded, read_bytes

_MOST_ACTIONS = 50


class Saved(NamedTuple):
    """Holds a file as it is on the disk. A workbook has no text, nor have people's answers."""

    data: bytes
    text: str | None
    version: str


class Action(NamedTuple):
    """Holds what is undone as one. `removed` has the documents that it deleted, each as a file."""

    words: str
    before: Files
    after: Files
    removed: Mapping[Path, list[bytes]]


def read(path: Path) -> Saved:
    if not path.is_file():
        raise Refused("this file is no longer in the folder", 404)
    data = read_bytes(path)
    return Saved(data, text_to_show(path, data), version_of(data))


def text_to_show(path: Path, data: bytes) -> str | None:
    if path.suffix.lower() in WORKBOOKS or is_private(path, data):
        return None
    return decoded(data, Place(str(path)))[0]


def version_of(data: bytes) -> str:
    """Name a version after its content, since a file's time would miss a quick second save."""
    return hashlib.sha256(data).hexdigest()[:24]


@dataclass
class Folder:
    history: History = field(default_factory=History)
    # Whoever reads a file in order to change it holds this.
    lock: threading.RLock = field(default_factory=threading.RLock)
    actions: dict[str, Action] = field(default_factory=dict)

    def save(self, path: Path, old: Saved, text: str) -> str:
        """Replace the file, unless it is no longer `old`. Return its new version."""
        if not is_editable(path):
            raise Refused("a roster or an export is never rewritten; import it", 403)
        new = text.encode(errors="replace")
        check_bytes(new, Place(str(path)))
        if new != old.data:
            self._write({path: old.data}, {path: new}, "edited")
        return version_of(new)

    def create(self, wanted: Path, data: bytes, cause: Cause = "created") -> Path:
        """Write a new file, numbered if its name is taken."""
        with self.lock:
            path = free_path(wanted)
            self._write({path: None}, {path: data}, cause)
        return path

    def act(
        self,
        words: str,
        files: Files,
        cause: Cause,
        removed: Mapping[Path, list[bytes]] | None = None,
        read: Files | None = None,
    ) -> dict[str, str]:
        """Change all of the files or none, if they are as `read`. Return what an undo needs."""
        with self.lock:
            before = {path: read[path] if read else bytes_at(path) for path in files}
            action = Action(words, before, files, removed or {})
            for path, documents in action.removed.items():
                for data in documents if files[path] is not None else ():
                    self.history.keep(path, data, "removed")
            self._write(action.before, files, cause)
            self.actions[name := secrets.token_hex(8)] = action
            self.actions = dict(list(self.actions.items())[-_MOST_ACTIONS:])
        return {"action": name, "words": words}

    def undo(self, name: str) -> None:
        """Undo an action. If a file has changed since, what was deleted comes back beside it."""
        with self.lock:
            if not (action := self.actions.get(name)):
                raise Refused("that can no longer be undone here; look under History", 404)
            changed = [path for path, data in action.after.items() if bytes_at(path) != data]
            if in_the_way := [path for path in changed if path not in action.removed]:
                raise Refused(
                    f"{in_the_way[0]} has changed since; restore single versions from History", 409
                )
            before = {path: data for path, data in action.before.items() if path not in changed}
            self._write(action.after, before, "restored")
            for path in changed:
                for data in action.removed[path]:
                    self.create(path, data, "restored")
            del self.actions[name]

    def restore(self, version: Version) -> dict[str, str]:
        """Bring a version back. What was deleted replaces nothing, so it may get another name."""
        with self.lock:
            path = free_path(version.file) if version.cause in GONE else version.file
            return self.act(f"Restored {path}", {path: version.path.read_bytes()}, "restored")

    def _write(self, old: Files, new: Files, cause: Cause) -> None:
        if not all(map(stays_inside, new)):
            raise Refused("that file is outside the editor's folder", 403)
        self.history.write(old, new, cause, Report())
