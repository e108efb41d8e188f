"""Each version of a file that the editor has written, replaced or seen is kept as a plain file.

`party/wren.yaml` has its own in `.sheetgen-history/party/wren.yaml/`, named for their time.
"""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from sheetgen.core.files.finding import is_input
from sheetgen.editor.paths import Refused, explained, stays_inside
from sheetgen.editor.privacy import is_private

HOME = Path(".sheetgen-history")
MOST_OF_A_FILE = 300
MOST_BYTES = 100 * 2**20
_OLD_TRASH = Path(".sheetgen-trash")  # Release 1.1 put deleted files here.
_NAME = re.compile(r"([0-9]+)-([a-z-]+)\.\w+")

# What brought a version about. One that was `removed` is a single document of its file.
Cause = Literal[
    "found", "changed-elsewhere", "created", "edited", "imported", "restored", "deleted", "removed"
]
GONE = ("deleted", "removed")


class Version(NamedTuple):
    time: int  # In microseconds.
    cause: str
    file: Path

    @property
    def path(self) -> Path:
        return HOME / self.file / f"{self.time}-{self.cause}{self.file.suffix}"


class History:
    def __init__(self) -> None:
        self._bytes_since_trimming = MOST_BYTES

    def of(self, file: Path) -> list[Version]:
        """The oldest comes first."""
        return sorted(_versions((HOME / file).glob("*")))

    def everything(self) -> list[Version]:
        self._take_in_the_old_trash()
        return sorted(_versions(HOME.rglob("*")))

    def before(self, version: Version) -> Version | None:
        earlier = [x for x in self.of(version.file) if x < version and x.cause != "removed"]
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
        with explained(HOME):
            _ready(Version(now, cause, file)).write_bytes(data)
            if len(versions) >= MOST_OF_A_FILE:
                _least_missed(versions).path.unlink(missing_ok=True)
            self._trim(len(data))

    def saw(self, file: Path, old: bytes | None, new: bytes | None) -> None:
        """Another program may have changed or deleted a file that was `old` when last read."""
        versions = [each for each in self.of(file) if each.cause != "removed"]
        if not versions and old in (None, new):
            return
        with suppress(Refused, OSError):  # A folder that cannot be written is still shown.
            if old is not None and not versions:
                self.keep(file, old, "found" if new is not None else "deleted")
            if new is not None:
                self.keep(file, new, "found")
            elif versions and versions[-1].cause != "deleted":
                self.keep(file, versions[-1].path.read_bytes(), "deleted")

    def _trim(self, added: int) -> None:
        """The oldest go. Adding up all sizes is slow, so it is done now and then."""
        self._bytes_since_trimming += added
        if self._bytes_since_trimming > MOST_BYTES // 20:
            self._bytes_since_trimming = 0
            newest_first = self.everything()[::-1]
            totals = list(accumulate(each.path.stat().st_size for each in newest_first))
            for version, total in zip(newest_first, totals, strict=True):
                if total > MOST_BYTES:
                    version.path.unlink()

    def _take_in_the_old_trash(self) -> None:
        if stays_inside(_OLD_TRASH):
            with suppress(OSError):
                for path in filter(Path.is_file, list(_OLD_TRASH.iterdir())):
                    changed = path.stat().st_mtime_ns // 1000
                    path.rename(_ready(Version(changed, "deleted", Path(path.name))))
                _OLD_TRASH.rmdir()


def _versions(paths: Iterator[Path]) -> Iterator[Version]:
    if stays_inside(HOME):
        for path in paths:
            if (found := _NAME.fullmatch(path.name)) and path.is_file() and not path.is_symlink():
                yield Version(int(found[1]), found[2], path.parent.relative_to(HOME))


def _ready(version: Version) -> Path:
    if not stays_inside(version.path):
        raise Refused(f"{HOME} leads outside the editor's folder; remove that link", 403)
    version.path.parent.mkdir(parents=True, exist_ok=True)
    return version.path


def _least_missed(versions: list[Version]) -> Version:
    """Typing makes many versions, so the one that was typed over soonest goes first."""
    typed_over = [
        (later.time - each.time, each)
        for each, later in pairwise(versions)
        if each.cause == later.cause == "edited"
    ]
    return min(typed_over)[1] if typed_over else versions[0]
