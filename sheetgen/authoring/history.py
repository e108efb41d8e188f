"""Change a user's files in the one safe way, and keep each version of them as a plain file.

`party/wren.yaml` has its versions in `.sheetgen-history/party/wren.yaml/`, named for their time.
"""

import os
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

import filelock

from sheetgen.authoring.privacy import is_private
from sheetgen.core.files.finding import folders_with, is_input, stays_inside
from sheetgen.core.files.writing import Files, cannot_write, write_together
from sheetgen.core.problems import Place, Report, SheetgenError

HOME = Path(".sheetgen-history")
MOST_OF_A_FILE = 300
MOST_BYTES = 100 * 2**20
_OLD_TRASH = Path(".sheetgen-trash")  # Release 1.1 put deleted files here.
_NAME = re.compile(r"([0-9]+)-([a-z-]+)\.\w+")
# Only whoever holds the lock makes files of this name, so any that it finds are left from a crash.
_UNFINISHED = ".sheetgen-saving-"
_SECONDS_TO_WAIT = 60

# What brought a version about. One that was `removed` is a single document of its file.
Cause = Literal[
    "found", "changed-elsewhere", "created", "edited", "imported", "restored", "deleted", "removed"
]
GONE = ("deleted", "removed")


class Version(NamedTuple):
    time: int  # In microseconds.
    cause: str
    file: Path
    root: Path = Path()  # The folder whose History has it.

    @property
    def path(self) -> Path:
        folder = self.root / HOME / os.path.relpath(self.file, self.root)
        return folder / f"{self.time}-{self.cause}{self.file.suffix}"


class History:
    """Keeps versions in the folder `root`, and also shows those that its sub-folders keep."""

    def __init__(self, root: Path = Path()) -> None:
        self._root = root
        self._bytes_since_trimming = MOST_BYTES

    @classmethod
    def nearest(cls, folder: Path) -> "History":
        """Return that of the editor whose folder this is in, or else one of its own."""
        above = (folder, *folder.resolve().parents)
        return cls(next((each for each in above if (each / HOME).is_dir()), folder))

    def write(self, old: Files, new: Files, cause: Cause, report: Report) -> None:
        """Change all of the files or none, under the folder's lock, if each is as in `old`."""
        try:
            with filelock.FileLock(self._ready(self._root / HOME / "lock"), _SECONDS_TO_WAIT):
                for folder in {path.parent for path in new}:
                    for unfinished in folder.glob(f"{_UNFINISHED}*"):
                        unfinished.unlink()
                for path in new:
                    if (data := old[path]) is not None:
                        self.keep(path, data, "deleted" if new[path] is None else "found")
                write_together(old, new, report, _UNFINISHED)
        except OSError as error:
            raise cannot_write(self._root / HOME, error) from None
        with suppress(OSError):  # The files are written, even if the disk has no room for more.
            for path, data in new.items():
                if data is not None:
                    is_new = old[path] is None and cause == "edited"
                    self.keep(path, data, "created" if is_new else cause)

    def of(self, file: Path) -> list[Version]:
        """Return a file's versions, the oldest first."""
        roots = {self._root, *(each for each in file.parents if each.is_relative_to(self._root))}
        found = ((root, (root / HOME / os.path.relpath(file, root)).glob("*")) for root in roots)
        return sorted(version for root, paths in found for version in _versions(root, paths))

    def everything(self) -> list[Version]:
        self._take_in_the_old_trash()
        found = ((root, (root / HOME).rglob("*")) for root in folders_with(HOME.name, self._root))
        return sorted(version for root, paths in found for version in _versions(root, paths))

    def before(self, version: Version) -> Version | None:
        earlier = [each for each in self._of_the_whole(version.file) if each < version]
        return earlier[-1] if earlier else None

    def keep(self, file: Path, data: bytes, cause: Cause) -> None:
        """Add a version of a file of documents, unless it is as it was last kept."""
        if not is_input(file) or is_private(file, data):
            return
        versions = self.of(file)
        last = next((each for each in reversed(versions) if each.cause != "removed"), None)
        if cause not in GONE and last and last.cause not in GONE and last.path.read_bytes() == data:
            return
        if cause == "found" and last:
            cause = "changed-elsewhere"
        # A clock may be coarse, or be set back.
        now = max(time.time_ns() // 1000, versions[-1].time + 1 if versions else 0)
        self._ready(Version(now, cause, file, self._root).path).write_bytes(data)
        if len(versions) >= MOST_OF_A_FILE:
            _least_missed(versions).path.unlink(missing_ok=True)
        self._trim(len(data))

    def saw(self, file: Path, old: bytes | None, new: bytes | None) -> None:
        """Keep what another program has made of a file that was `old` when it was last read."""
        versions = self._of_the_whole(file)
        if not versions and old in (None, new):
            return
        with suppress(SheetgenError, OSError):  # A folder that cannot be written is still shown.
            if old is not None and not versions:
                self.keep(file, old, "found" if new is not None else "deleted")
            if new is not None:
                self.keep(file, new, "found")
            elif versions and versions[-1].cause != "deleted":
                self.keep(file, versions[-1].path.read_bytes(), "deleted")

    def _of_the_whole(self, file: Path) -> list[Version]:
        return [each for each in self.of(file) if each.cause != "removed"]

    def _ready(self, path: Path) -> Path:
        if not stays_inside(path, self._root):
            raise Place(str(self._root / HOME)).fatal("this leads outside its folder; remove it")
        # It has copies of files that only their owner may read.
        (self._root / HOME).mkdir(0o700, parents=True, exist_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def _trim(self, added: int) -> None:
        """Delete the oldest versions. Adding up all sizes is slow, so it is done now and then."""
        self._bytes_since_trimming += added
        if self._bytes_since_trimming > MOST_BYTES // 20:
            self._bytes_since_trimming = 0
            total = 0
            for version in reversed(self.everything()):
                total += version.path.stat().st_size
                if total > MOST_BYTES:
                    version.path.unlink()

    def _take_in_the_old_trash(self) -> None:
        trash = self._root / _OLD_TRASH
        if stays_inside(trash, self._root):
            with suppress(OSError):
                for path in filter(Path.is_file, list(trash.iterdir())):
                    changed = path.stat().st_mtime_ns // 1000
                    version = Version(changed, "deleted", self._root / path.name, self._root)
                    path.rename(self._ready(version.path))
                trash.rmdir()


def _versions(root: Path, paths: Iterable[Path]) -> Iterator[Version]:
    if stays_inside(root / HOME, root):
        for path in paths:
            found = _NAME.fullmatch(path.name)
            if found and path.is_file() and not path.is_symlink():
                file = root / path.parent.relative_to(root / HOME)
                yield Version(int(found[1]), found[2], file, root)


def _least_missed(versions: list[Version]) -> Version:
    """Choose the version to give up. Typing makes many, so it is the one typed over soonest."""
    typed_over = [
        (later.time - each.time, each)
        for each, later in pairwise(versions)
        if each.cause == later.cause == "edited"
    ]
    return min(typed_over)[1] if typed_over else versions[0]
