"""Change a user's files in the one safe way, and keep each version of them as a plain file.

`party/wren.yaml` has its versions in `.sheetgen-history/party/wren.yaml/`, named for their time.
The versions of one change share that time, and so can be undone together.
"""

import os
import re
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

import filelock

from sheetgen.authoring.privacy import is_private
from sheetgen.core.files.finding import folders_with, is_input, stays_inside
from sheetgen.core.files.ledger import LEDGER
from sheetgen.core.files.writing import Files, cannot_write, write_together
from sheetgen.core.problems import Place, SheetgenError

HOME = Path(".sheetgen-history")
MOST_OF_A_FILE = 300
MOST_BYTES = 100 * 2**20
_OLD_TRASH = Path(".sheetgen-trash")  # Release 1.1 put deleted files here.
_NAME = re.compile(r"([0-9]+)-([a-z-]+?)(?:-([0-9]+))?\.\w+")
# Only whoever holds the lock makes files of this name, so any that it finds are left from a crash.
_UNFINISHED = ".sheetgen-saving-"
_SECONDS_TO_WAIT = 60

# What brought a version about. A file that is `cut` has lost a document, and one that has `moved`
# is `renamed` at its new place. Release 1.2 kept a document that was cut by itself, as `removed`.
Cause = Literal[
    "found",
    "changed-elsewhere",
    "created",
    "edited",
    "imported",
    "restored",
    "cut",
    "deleted",
    "moved",
    "renamed",
]
GONE = ("deleted", "moved")  # Such a version has what the file last held.


class Version(NamedTuple):
    time: int  # In microseconds.
    cause: str
    file: Path
    root: Path = Path()  # The folder whose History has it.
    undoes: int = 0  # The time of the change that it takes back.

    @property
    def path(self) -> Path:
        folder = self.root / HOME / os.path.relpath(self.file, self.root)
        undoes = f"-{self.undoes}" if self.undoes else ""
        return folder / f"{self.time}-{self.cause}{undoes}{self.file.suffix}"


class History:
    """Keeps versions in the folder `root`, and also shows those that its sub-folders keep."""

    def __init__(self, root: Path = Path()) -> None:
        self._root = root
        self._bytes_since_trimming = MOST_BYTES
        self._last_time = 0
        # Pictures and people's answers are never copied, but can be undone while we run.
        self.in_memory: dict[Version, bytes] = {}

    @classmethod
    def nearest(cls, folder: Path) -> "History":
        """Return that of the editor whose folder this is in, or else one of its own."""
        above = (folder, *folder.resolve().parents)
        return cls(next((each for each in above if (each / HOME).is_dir()), folder))

    def write(self, old: Files, new: Files, cause: Cause, undoes: int = 0, joins: int = 0) -> int:
        """Change all of the files or none, under the folder's lock, if each is as in `old`.

        Return the time of the change. Typing may have it join the last one, whose time it `joins`.
        """
        try:
            with filelock.FileLock(self._ready(self._root / HOME / "lock"), _SECONDS_TO_WAIT):
                for folder in {path.parent for path in new}:
                    for unfinished in folder.glob(f"{_UNFINISHED}*"):
                        unfinished.unlink()
                for path in new:
                    if (data := old[path]) is not None:
                        self._found(path, data)
                write_together(old, new, _UNFINISHED)
        except OSError as error:
            raise cannot_write(self._root / HOME, error) from None
        latest = [version for path in new for version in self.of(path)[-1:]]
        times = {each.time for each in latest}
        now = joins if times == {joins} else self._after(max(times, default=0))
        for each in latest:
            if each.time == joins:
                each.path.unlink(missing_ok=True)
        with suppress(OSError):  # The files are written, even if the disk has no room for more.
            for path, data in new.items():
                version = Version(now, _cause_of(path, old, new, cause), path, self._root, undoes)
                self._keep(version, (old[path] if data is None else data) or b"")
        return now

    def of(self, file: Path) -> list[Version]:
        """Return a file's versions, the oldest first."""
        roots = {self._root, *(each for each in file.parents if each.is_relative_to(self._root))}
        found = [each for each in self.in_memory if each.file == file]
        for root in roots:
            found += _versions(root, (root / HOME / os.path.relpath(file, root)).glob("*"))
        return sorted(each for each in found if each.cause != "removed")

    def everything(self) -> list[Version]:
        self._take_in_the_old_trash()
        found = ((root, (root / HOME).rglob("*")) for root in folders_with(HOME.name, self._root))
        return sorted(
            [*self.in_memory, *(x for root, paths in found for x in _versions(root, paths))]
        )

    def read(self, version: Version) -> bytes:
        return self.in_memory[version] if version in self.in_memory else version.path.read_bytes()

    def saw(self, file: Path, old: bytes | None, new: bytes | None) -> None:
        """Keep what another program has made of a file that was `old` when it was last read."""
        if not self.of(file) and old in (None, new):
            return
        with suppress(SheetgenError, OSError):  # A folder that cannot be written is still shown.
            if old is not None and not self.of(file):
                self._found(file, old)
            if new is not None:
                self._found(file, new)
            elif (last := self.of(file)[-1]).cause not in GONE:
                self._keep(
                    Version(self._after(last.time), "deleted", file, self._root), self.read(last)
                )

    def empty(self) -> None:
        self._take_in_the_old_trash()
        self.in_memory.clear()
        for root in list(folders_with(HOME.name, self._root)):
            if (root / HOME).is_dir() and stays_inside(root / HOME, root):
                shutil.rmtree(root / HOME)

    def _found(self, file: Path, data: bytes) -> None:
        """Keep a file as it is, unless that is its last version."""
        last = max(self.of(file), default=None)
        if not last or last.cause in GONE or self.read(last) != data:
            cause = "changed-elsewhere" if last else "found"
            self._keep(
                Version(self._after(last.time if last else 0), cause, file, self._root), data
            )

    def _after(self, earlier: int) -> int:
        """Return a new time. A clock may be coarse, or be set back."""
        self._last_time = max(time.time_ns() // 1000, earlier + 1, self._last_time + 1)
        return self._last_time

    def _keep(self, version: Version, data: bytes) -> None:
        file = version.file
        if not (is_input(file) or file.name == LEDGER) or is_private(file, data):
            self.in_memory = dict(list(self.in_memory.items())[-MOST_OF_A_FILE:]) | {version: data}
            return
        self._ready(version.path).write_bytes(data)
        if len(versions := self.of(file)) > MOST_OF_A_FILE:
            _least_missed(versions[:-1]).path.unlink(missing_ok=True)
        self._trim(len(data))

    def _ready(self, path: Path) -> Path:
        if not stays_inside(path, self._root):
            raise Place(self._root / HOME).fatal("this leads outside its folder; remove it")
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
            for version in sorted({*self.everything()} - {*self.in_memory}, reverse=True):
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


def _cause_of(path: Path, old: Files, new: Files, cause: Cause) -> Cause:
    """Tell a file that comes or goes, and one that only changes its name."""
    was, now = old[path], new[path]
    if None not in (was, now):
        return cause
    has_moved = any((new[each], old[each]) == (was, now) for each in new)
    if now is None:
        return "moved" if has_moved else "deleted"
    return "renamed" if has_moved else "created"


def _versions(root: Path, paths: Iterable[Path]) -> Iterator[Version]:
    if stays_inside(root / HOME, root):
        for path in paths:
            found = _NAME.fullmatch(path.name)
            if found and path.is_file() and not path.is_symlink():
                file = root / path.parent.relative_to(root / HOME)
                yield Version(int(found[1]), found[2], file, root, int(found[3] or 0))


def _least_missed(versions: list[Version]) -> Version:
    """Choose the version to give up. Typing makes many, so it is the one typed over soonest."""
    typed_over = [
        (later.time - each.time, each)
        for each, later in pairwise(versions)
        if each.cause == later.cause == "edited"
    ]
    return min(typed_over)[1] if typed_over else versions[0]
