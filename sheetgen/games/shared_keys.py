"""The keys that mean the same in every game."""

from typing import Any

from sheetgen.records.labelled import LabelledValues
from sheetgen.records.pictures import PORTRAIT
from sheetgen.records.record import Key, key
from sheetgen.records.scalars import COPIES, FLAG_ON, NAME

MARKDOWN = Key(FLAG_ON, "whether **bold**, *italic*, ## headings and - lists are read as such")


def pronouns() -> Any:
    """A character's field."""
    return key(NAME, "such as she/they", "", newer=True)


def table() -> Any:
    """A character's field."""
    return key(NAME, "the table that they sit at", "", newer=True)


def gm() -> Any:
    """A character's field."""
    return key(NAME, "who runs that table", "", newer=True, label="GM")


def details() -> Any:
    """A character's field."""
    about = "your own labelled fields; an empty one is a line for pencil"
    return key(LabelledValues(), about, dict, newer=True)


def image() -> Any:
    """A card's field."""
    return key(PORTRAIT, "a PNG, JPEG or WebP in this file's folder", None)


def count() -> Any:
    """A card's field."""
    return key(COPIES, "how many cards to print", 1)


def markdown() -> Any:
    """Any document's field."""
    return key(MARKDOWN.shape, MARKDOWN.about, None, newer=True)
