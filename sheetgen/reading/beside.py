"""Find a file that a document names, such as a picture, from the document's own folder."""

import os
import re
import unicodedata
from pathlib import Path

from sheetgen.core.files.signatures import signature_of
from sheetgen.core.problems import Place

_ADDRESS = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//|\\\\|www\.")


def beside(place: Place, typed: str) -> Path:
    """Return the path of a file that is named at `place`, whether or not it is there."""
    folder = Path(place.file or "").parent
    paths = []
    # A Mac stores accents apart from their letters, and some locales cannot spell them at all.
    for spelling in (unicodedata.normalize("NFC", typed), unicodedata.normalize("NFD", typed)):
        name = spelling.replace("\\", "/").encode(errors="replace")
        paths.append(folder / os.fsdecode(name))
    return next(filter(signature_of, paths), paths[0])


class NotBeside(ValueError):
    """Says why a named file cannot be used, and what to do. It follows the file's name."""


def found_beside(place: Place, typed: str, noun: str) -> Path:
    """Return the real path, or raise NotBeside."""
    if _ADDRESS.match(typed):
        raise NotBeside(
            "is an address, and sheetgen fetches nothing; "
            f"save the {noun} beside this file and give its name"
        )
    path = Path(os.path.realpath(beside(place, typed)))
    # Players send GMs their files, which must not reach into the GM's other folders.
    allowed = (Path(place.file or "").parent, Path.cwd())
    if not any(path.is_relative_to(folder.resolve()) for folder in allowed):
        raise NotBeside(f"is outside this file's folder; copy the {noun} into that folder")
    if not os.path.isfile(path):  # noqa: PTH113 (it does not raise)
        raise NotBeside("was not found; give its path from this file's folder")
    return path
