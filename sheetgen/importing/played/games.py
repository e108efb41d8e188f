"""Say how each game's sheets are read back."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sheetgen.importing.played import cairn, rollbard
from sheetgen.importing.played.sheet import Fields, PlayedSheet


class SheetFormat(NamedTuple):
    telling_field: str  # Each of its sheets has this field, and no other page does.
    read: Callable[[PlayedSheet, Any], None]
    # This pairs each of the sheet's scores with a character's, to tell whose it is.
    scores: Callable[[Fields, Any], list[tuple[object, object]]]
    # This makes the character that a blank is read against, from its game's terms.
    blank: Callable[[Any], Any]


SHEET_FORMATS = {
    "rollbard": SheetFormat("Beat 1", rollbard.read_played, rollbard.scores, rollbard.blank),
    "cairn": SheetFormat("HP now", cairn.read_played, cairn.scores, cairn.blank),
}
