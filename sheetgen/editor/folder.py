"""Every change to the editor's folder goes through here, and so into its history."""

import hashlib
import os
import secrets
import shutil
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sheetgen.core import limits
from sheetgen.core.problems import Place
from sheetgen.editor.history import GONE, Cause, History, Version
from sheetgen.editor.paths import Refused, explained, free, inside, is_editable
from sheetgen.reading.finding import WORKBOOKS, is_input
from sheetgen.reading.text import decoded, encoded_like, read_bytes

Files = Mapping[Path, bytes | None]  # None stands for a file that is not there.
_MOST_ACTIONS = 50


class Saved(NamedTuple):
    """This is a file as it is on the disk. A workbook has no text."""

    data: bytes
    text: str | None
    version: str


class Action(NamedTuple):
    """It is undone as one. `removed` has the documents that it deleted, each as a file."""

    words: str
    before: Files
    after: Files
    removed: Mapping[Path, list[bytes]]


def read(path: Path) -> Saved:
    if not path.is_file():
        raise Refused("this file is no longer in the folder", 404)
    data = read_bytes(path)
    is_text = path.suffix.lower() not in WORKBOOKS
    return Saved(data, decoded(data, Place(str(path)))[0] if is_text else None, version_of(data))


def version_of(data: bytes) -> str:
    """A version is named after the content, since a file's time would miss a quick second save."""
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
        new = encoded_like(old.data, text)
        if len(new) > limits.FILE_BYTES:
            raise Refused(f"this is over the limit of {limits.FILE_MB} MB; split it up", 413)
        if new != old.data:
            self._write(path, old.data, new, "edited")
        return version_of(new)

    def create(self, wanted: Path, data: bytes, cause: Cause = "created") -> Path:
        """Write a new file, numbered if its name is taken."""
        with self.lock:
            self._write(path := free(wanted), None, data, cause)
        return path

    def act(
        self,
        words: str,
        files: Files,
        cause: Cause,
        removed: Mapping[Path, list[bytes]] | None = None,
    ) -> dict[str, str]:
        """Change all of the files or none. Return what the browser needs to offer an undo."""
        with self.lock:
            action = Action(words, {path: _bytes(path) for path in files}, files, removed or {})
            for path, documents in action.removed.items():
                for data in documents if files[path] is not None else ():
                    self.history.keep(path, data, "removed")
            self._write_all(action.before, files, cause)
            self.actions[name := secrets.token_hex(8)] = action
            self.actions = dict(list(self.actions.items())[-_MOST_ACTIONS:])
        return {"action": name, "words": words}

    def undo(self, name: str) -> None:
        """Where a file has changed since, what was deleted from it comes back beside it."""
        with self.lock:
            if not (action := self.actions.get(name)):
                raise Refused("that can no longer be undone here; look under History", 404)
            changed = [path for path, data in action.after.items() if _bytes(path) != data]
            if in_the_way := [path for path in changed if path not in action.removed]:
                raise Refused(
                    f"{in_the_way[0]} has changed since; restore single versions from History", 409
                )
            before = {path: data for path, data in action.before.items() if path not in changed}
            self._write_all(action.after, before, "restored")
            for path in changed:
                for data in action.removed[path]:
                    self.create(path, data, "restored")
            del self.actions[name]

    def restore(self, version: Version) -> dict[str, str]:
        """What was deleted takes the place of nothing, so it may get another name."""
        with self.lock:
            path = free(version.file) if version.cause in GONE else version.file
            return self.act(f"Restored {path}", {path: version.path.read_bytes()}, "restored")

    def _write_all(self, before: Files, after: Files, cause: Cause) -> None:
        written = []
        try:
            for path, data in after.items():
                self._write(path, before[path], data, cause)
                written.append(path)
        except Refused:
            for path in written:
                self._write(path, after[path], before[path], "restored")
            raise

    def _write(self, path: Path, old: bytes | None, new: bytes | None, cause: Cause) -> None:
        with self.lock, explained(path):
            inside(str(path)).parent.mkdir(parents=True, exist_ok=True)
            if old is not None and is_input(path):
                self.history.keep(path, old, "deleted" if new is None else "found")
            if new is None:
                path.unlink()
                return
            _replace(Path(os.path.realpath(path)), old, new)
            if is_input(path):
                self.history.keep(
                    path, new, "created" if (old, cause) == (None, "edited") else cause
                )


def _bytes(path: Path) -> bytes | None:
    return path.read_bytes() if inside(str(path)).is_file() else None


def _replace(path: Path, old: bytes | None, new: bytes) -> None:
    """The file is written whole or not at all, even if the power fails."""
    temporary = path.with_name(f".sheetgen-{secrets.token_hex(6)}")
    if path.exists() and not os.access(path, os.W_OK):
        raise Refused(f"{path.name} is read-only; duplicate it, and edit the copy", 403)
    try:
        with temporary.open("xb") as file:
            file.write(new)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        # At the last moment, since writing takes long enough for another program to save.
        if (path.read_bytes() if path.exists() else None) != old:
            raise Refused("this file was changed somewhere else", 409)
        try:
            temporary.replace(path)
        except PermissionError:  # Windows refuses to replace a file that is open.
            raise Refused(f"{path.name} is locked; close it in other programs", 423) from None
    finally:
        temporary.unlink(missing_ok=True)
