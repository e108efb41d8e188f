"""Every file that the editor reads or writes goes through here.

The editor works in that folder, so a file's name is its path from there, as in `check`.
"""

import hashlib
import os
import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from sheetgen.core import limits
from sheetgen.core.problems import Place, reason_for
from sheetgen.reading.finding import WORKBOOKS, is_hidden, is_input, natural
from sheetgen.reading.text import decoded, encoded_like, read_bytes

TRASH = ".sheetgen-trash"
_YAML = (".yaml", ".yml")
_writing = threading.RLock()


class Refused(Exception):
    """A request cannot be met. The message is for the user."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class Saved(NamedTuple):
    """This is a file as it is on the disk. A workbook has no text."""

    text: str | None
    version: str


def inside(name: str) -> Path:
    """Return the path for a name that came from the browser, if it stays in the folder."""
    path = Path(name)
    is_plain = name and "\0" not in name and not path.anchor and not any(map(is_hidden, path.parts))
    if not (is_plain and _stays_inside(path)):
        raise Refused("that file is outside the editor's folder", 403)
    return path


def document_file(name: str) -> Path:
    """This is like `inside`, for a file of a type that sheetgen reads."""
    path = inside(name)
    if not is_input(path):
        raise Refused("that is no file of documents", 403)
    return path


def is_editable(path: Path) -> bool:
    """Rosters and exports are other programs' files, and are never rewritten."""
    return Path(os.path.realpath(path)).suffix.lower() in _YAML and path.suffix.lower() in _YAML


def files() -> list[Path]:
    """List the files in and below the folder, in the order that `build` has."""
    found = (Path(folder, name) for folder, names in _folders() for name in names)
    ours = (path for path in found if is_input(path) and _stays_inside(path) and path.is_file())
    return sorted(islice(ours, limits.DOCUMENTS), key=natural)


def read(path: Path) -> Saved:
    data = _bytes_of(path)
    is_text = path.suffix.lower() not in WORKBOOKS
    return Saved(decoded(data, Place(str(path)))[0] if is_text else None, version_of_bytes(data))


def version_of_bytes(data: bytes) -> str:
    """A version is named after the content, since a file's time would miss a quick second save."""
    return hashlib.sha256(data).hexdigest()[:24]


def save(path: Path, text: str, based_on: str) -> str:
    """Replace the file, unless it has changed since the version `based_on`. Return the new one."""
    if not is_editable(path):
        raise Refused("a roster or an export is never rewritten; make editable copies of it", 403)
    with _writing:
        old = _bytes_of(path)
        new = encoded_like(old, text)
        if len(new) > limits.FILE_BYTES:
            raise Refused(f"this is over the limit of {limits.FILE_MB} MB; split it up", 413)
        if new != old:
            _replace(Path(os.path.realpath(path)), new, based_on)
    return version_of_bytes(new)


def create(wanted: Path, data: bytes) -> Path:
    """Write a new file, numbered if its name is taken."""
    with _writing, _explained(wanted):
        inside(str(wanted)).parent.mkdir(parents=True, exist_ok=True)
        path = _free(wanted)
        _replace(path, data)
    return path


def delete(path: Path) -> str:
    """Move a file to the folder's own trash. Return its name there, for `restore`."""
    with _writing, _explained(path):
        _trash().mkdir(exist_ok=True)
        return path.rename(_free(_trash() / path.name)).name


def restore(trashed: str, wanted: Path) -> Path:
    """Bring a deleted file back, under another name if its own has been taken."""
    with _writing, _explained(wanted):
        wanted.parent.mkdir(parents=True, exist_ok=True)
        return (_trash() / inside(PurePosixPath(trashed).name)).rename(_free(wanted))


def _trash() -> Path:
    if not _stays_inside(Path(TRASH)):
        raise Refused(f"{TRASH} leads outside the editor's folder; remove that link", 403)
    return Path(TRASH)


def _stays_inside(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(os.curdir))


def _folders() -> Iterator[tuple[str, list[str]]]:
    # A link to a folder is not followed: what it leads to is outside, or is listed anyway.
    for folder, below, names in os.walk(os.curdir):
        below[:] = [name for name in below if not is_hidden(name)]
        yield folder, names


def _bytes_of(path: Path) -> bytes:
    if not path.is_file():
        raise Refused("this file is no longer in the folder", 404)
    return read_bytes(path)


def _free(wanted: Path) -> Path:
    numbered = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    return next(path for path in numbered if not os.path.lexists(path))


def _replace(path: Path, data: bytes, based_on: str | None = None) -> None:
    """The file is written whole or not at all, even if the power fails."""
    temporary = path.with_name(f".sheetgen-{secrets.token_hex(6)}")
    with _explained(path):
        if path.exists() and not os.access(path, os.W_OK):
            raise Refused(f"{path.name} is read-only; duplicate it, and edit the copy", 403)
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, temporary)
            # At the last moment, since writing takes long enough for another program to save.
            if based_on is not None and version_of_bytes(_bytes_of(path)) != based_on:
                raise Refused("this file was changed somewhere else", 409)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(f"cannot write {path.name}: {reason_for(error)}", 507) from None
