"""File names that are safe on every system, distinct within a run, and the same each run."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from pathvalidate import sanitize_filename

from sheetgen.loading import Found

# Leaves room for a number and an ending within the 255 bytes that file systems allow.
_STEM_BYTES = 120
_SLUG_BYTES = 60


def slug(name: str) -> str:
    letters = (c if unicodedata.category(c)[0] in "LNM" else " " for c in re.sub("['’]", "", name))
    return _safe("-".join("".join(letters).lower().split()), _SLUG_BYTES)


def stems_for(found: Sequence[Found], extras: Sequence[str] = ()) -> list[str]:
    """A stem for each thing found, then one for each of `extras`."""
    shared = Counter(each.file for each in found)
    wanted = [
        _safe(each.file.stem, _STEM_BYTES) + (f"-{slug(each.name)}" * (shared[each.file] > 1))
        for each in found
    ]
    return distinct([*wanted, *extras])


def distinct(wanted: Sequence[str]) -> list[str]:
    """Repeats get `-2`, `-3` and so on. Case does not count, as on Windows and macOS."""
    taken = {stem.casefold() for stem in wanted}
    numbers: Counter[str] = Counter()
    stems = []
    for stem in wanted:
        folded, numbered = stem.casefold(), stem
        numbers[folded] += 1
        while numbers[folded] > 1 and (numbered := f"{stem}-{numbers[folded]}").casefold() in taken:
            numbers[folded] += 1
        taken.add(numbered.casefold())
        stems.append(numbered)
    return stems


def _safe(stem: str, most_bytes: int) -> str:
    # Outside a UTF-8 locale a name from the disk arrives as escaped bytes.
    spelled = stem.encode(errors="surrogateescape").decode(errors="ignore")
    short = unicodedata.normalize("NFC", spelled).encode()[:most_bytes].decode(errors="ignore")
    safe = (
        sanitize_filename(short, "-", platform="universal", fs_encoding="utf-8").strip(". -")
        or "unnamed"
    )
    return os.fsdecode(safe.encode())
