"""Make file names that are safe on every system, distinct, and the same each run."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename

# This leaves room for a number and an ending within the 255 bytes that file systems allow.
_STEM_BYTES = 120
_SLUG_BYTES = 60


class FreeNames:
    """Gives out names that are not taken. Case does not count, as on Windows and macOS."""

    def __init__(self, taken: Iterable[object], numbered: str = "{}-{}") -> None:
        self._numbered = numbered
        self._taken = {str(name).casefold() for name in taken}
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))

    def take(self, stem: str, ending: str = "") -> str:
        """Return that name, or else the first of `stem-2`, `stem-3` and so on that is free."""
        name = stem + ending
        while name.casefold() in self._taken:
            name = self._numbered.format(stem, next(self._numbers[stem.casefold()])) + ending
        self._taken.add(name.casefold())
        return name

    def take_path(self, wanted: Path) -> Path:
        return Path(self.take(str(wanted.with_suffix("")), wanted.suffix))


def free_path(wanted: Path, taken: Iterable[Path] = ()) -> Path:
    """Number a new file's name, if that is on the disk or among the `taken`."""
    return FreeNames([*wanted.parent.glob("*"), *taken]).take_path(wanted)


def distinct(wanted: Sequence[str]) -> list[str]:
    """Number each name that has come before."""
    free = FreeNames(wanted)
    seen = set()
    names = []
    for name in wanted:
        names.append(free.take(name) if name.casefold() in seen else name)
        seen.add(name.casefold())
    return names


def slug(name: str) -> str:
    """Make a name fit for a file: `Zoë O'Hara` is `zoë-ohara`."""
    without_apostrophes = re.sub("['’]", "", name)
    # A word is made of letters, numbers and marks.
    spaced = "".join(
        each if unicodedata.category(each)[0] in "LNM" else " " for each in without_apostrophes
    )
    return safe_stem("-".join(spaced.lower().split()), _SLUG_BYTES)


def safe_stem(stem: str, most_bytes: int = _STEM_BYTES) -> str:
    """Take out of a file's name what some system would refuse."""
    # Outside a UTF-8 locale a name from the disk arrives as escaped bytes.
    spelled = stem.encode(errors="surrogateescape").decode(errors="ignore")
    composed = unicodedata.normalize("NFC", spelled)
    short = composed.encode()[:most_bytes].decode(errors="ignore")
    allowed = sanitize_filename(short, "-", platform="universal", fs_encoding="utf-8")
    safe = allowed.strip(". -") or "unnamed"
    return os.fsdecode(safe.encode())
