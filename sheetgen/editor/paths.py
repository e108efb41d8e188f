"""Name the files of the editor's one folder, each by its path from there, as in `check`."""

import os
from itertools import islice
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.files.finding import YAML, is_hidden, is_input, natural, stays_inside, walk
from sheetgen.core.problems import Report

# macOS and Windows keep other programs' files here, in the home folder.
_OF_THE_SYSTEM = ("Library", "AppData")


class Refused(Exception):
    """A request cannot be met. The message is for the user."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class Question(Refused):
    """A request is met only if it comes again with `isSure`. The message says why."""

    def __init__(self, message: str) -> None:
        super().__init__(message, 428)


def inside(name: str) -> Path:
    """Return the path for a name that came from the browser, if it stays in the folder."""
    path = Path(name)
    is_plain = "\0" not in name and not path.anchor and not any(map(is_hidden, path.parts))
    if not (is_plain and stays_inside(path)):
        raise Refused("that file is outside the editor's folder", 403)
    return path


def document_file(name: str) -> Path:
    """Return the same, for a file of a type that sheetgen reads."""
    path = inside(name)
    if not is_input(path):
        raise Refused("that is no file of documents", 403)
    return path


def is_editable(path: Path) -> bool:
    """Tell our own files from rosters and exports, which are never rewritten."""
    return Path(os.path.realpath(path)).suffix.lower() in YAML and path.suffix.lower() in YAML


def files() -> list[Path]:
    """List the files in and below the folder, in the order that `build` has."""
    return sorted(islice(walk(Path(), Report(), _is_listed), limits.DOCUMENTS), key=natural)


def _is_listed(path: Path) -> bool:
    if path.is_symlink():
        # What a link to a folder leads to is outside, or is listed anyway.
        return path.is_file() and stays_inside(path)
    return not (path.name in _OF_THE_SYSTEM and path.parent.absolute() == Path.home())
