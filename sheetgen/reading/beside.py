"""Find a file that a document names, such as a picture, from the document's own folder."""

import os
import re
import unicodedata
from pathlib import Path

from sheetgen.core.files.finding import stays_inside
from sheetgen.core.files.signatures import signature_of
from sheetgen.core.problems import Place
from sheetgen.core.words import quoted

_ADDRESS = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//|\\\\|www\.")


def beside(place: Place, typed: str) -> Path:
    """Return the path of a file that is named at `place`, whether or not it is there."""
    name = typed.replace("\\", "/")
    # A Mac stores accents apart from their letters, and some locales cannot spell them at all.
    spellings = unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)
    paths = [place.folder / os.fsdecode(each.encode(errors="replace")) for each in spellings]
    return next(filter(signature_of, paths), paths[0])


def check_beside(place: Place, typed: str, label: str, noun: str) -> None:
    """Raise SheetgenError if the file that the key `label` names cannot be used."""
    path = beside(place, typed)
    named = f"{label} {quoted(typed)}"
    if _ADDRESS.match(typed):
        raise place.fatal(
            f"{named} is an address, and sheetgen fetches nothing; "
            f"save the {noun} beside this file and give its name"
        )
    # Players send GMs their files, which must not reach into the GM's other folders.
    if not (stays_inside(path, place.folder) or stays_inside(path)):
        raise place.fatal(
            f"{named} is outside this file's folder; copy the {noun} into that folder"
        )
    if not signature_of(path):
        raise place.fatal(f"{named} was not found; give its path from this file's folder")
