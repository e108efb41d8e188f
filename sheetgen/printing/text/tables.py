"""Size a table's type and its columns, so that no word or number in it is broken."""

import math
from itertools import zip_longest
from typing import NamedTuple

from sheetgen.core.words import batched
from sheetgen.printing.fonts import width_of
from sheetgen.printing.text.styled import TextTable, text_of

MOST_COLUMNS = 10
_FEWEST_ROWS = 4  # In each part of a table that is folded.
# In millimeters, for type of one point. A longer cell may as well wrap.
_PADDING, _LONGEST_CELL = 0.3, 7


class Room(NamedTuple):
    """A table has this width in millimeters, among text of this size in points."""

    width: float
    size: float
    smallest: float = 8
    may_fold: bool = False


def fitted(table: TextTable, room: Room) -> tuple[float, list[float]] | None:
    """Return the size of type and each column's share, or None if its words are too wide."""
    columns = [list(map(text_of, column)) for column in zip(*table.rows, strict=True)]
    least = [_widest([word for cell in cells for word in cell.split()]) for cells in columns]
    size = min(room.size, int(2 * room.width / sum(least)) / 2)
    if size < room.smallest or len(columns) > MOST_COLUMNS:
        return None
    # What is left over goes mostly to the columns whose cells would wrap.
    whole = (min(_widest(cells), _LONGEST_CELL) for cells in columns)
    wants = [max(most - each, 0) + each / 4 for most, each in zip(whole, least, strict=True)]
    spare = room.width / size - sum(least)
    widths = [each + spare * want / sum(wants) for each, want in zip(least, wants, strict=True)]
    return size, [each / sum(widths) for each in widths]


def _widest(texts: list[str]) -> float:
    """Measure the widest text in our widest face, whichever it is set in."""
    return max((width_of(text[:80], 1) for text in texts), default=0) + _PADDING


def folded(table: TextTable, room: Room) -> TextTable:
    """Set a long, narrow table as several that stand side by side, each read downwards."""
    head, *body = table.rows
    width = sum(_widest(list(map(text_of, column))) for column in zip(*table.rows, strict=True))
    abreast = min(
        int(room.width / room.size / width), len(body) // _FEWEST_ROWS, MOST_COLUMNS // len(head)
    )
    if abreast < 2:
        return table
    parts = batched(body, math.ceil(len(body) / abreast))
    rows = (sum(row, ()) for row in zip_longest(*parts, fillvalue=((),) * len(head)))
    return TextTable((head * len(parts), *rows), table.alignments * len(parts))
