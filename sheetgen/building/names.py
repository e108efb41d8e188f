"""These file names are safe on every system, distinct within a run, and the same each run."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from pathvalidate import sanitize_filename

from sheetgen.documents.loading import Loaded

# Leaves room for a number and an ending within the 255 bytes that file systems allow.
_STEM_BYTES = 120
_SLUG_BYTES = 60


def slug(name: str) -> str:
    """Make a name fit for a file: `Zoë O'Hara` is `zoë-ohara`."""
    without_apostrophes = re.sub("['’]", "", name)
    spaced = "".join(each if _is_in_a_word(each) else " " for each in without_apostrophes)
    return _safe("-".join(spaced.lower().split()), _SLUG_BYTES)


def stems_for(loaded: Sequence[Loaded], others: Sequence[str] = ()) -> list[str]:
    """Return a stem for each thing that was loaded, and then one for each of `others`."""
    per_file = Counter(each.file for each in loaded)
    wanted = []
    for each in loaded:
        stem = _safe(each.file.stem, _STEM_BYTES)
        wanted.append(f"{stem}-{slug(each.name)}" if per_file[each.file] > 1 else stem)
    return distinct([*wanted, *others])


def distinct(wanted: Sequence[str]) -> list[str]:
    """Repeats get `-2`, `-3` and so on. Case does not count, as on Windows and macOS."""
    taken = {stem.casefold() for stem in wanted}
    numbers: Counter[str] = Counter()
    stems = []
    for stem in wanted:
        folded = stem.casefold()
        numbers[folded] += 1
        if numbers[folded] == 1:
            stems.append(stem)
            continue
        while f"{folded}-{numbers[folded]}" in taken:
            numbers[folded] += 1
        taken.add(f"{folded}-{numbers[folded]}")
        stems.append(f"{stem}-{numbers[folded]}")
    return stems


def _is_in_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNM"


def _safe(stem: str, most_bytes: int) -> str:
    # Outside a UTF-8 locale a name from the disk arrives as escaped bytes.
    spelled = stem.encode(errors="surrogateescape").decode(errors="ignore")
    composed = unicodedata.normalize("NFC", spelled)
    short = composed.encode()[:most_bytes].decode(errors="ignore")
    allowed = sanitize_filename(short, "-", platform="universal", fs_encoding="utf-8")
    safe = allowed.strip(". -") or "unnamed"
    return os.fsdecode(safe.encode())
