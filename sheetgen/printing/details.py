"""A character's own labelled fields, which stand in rows below the name."""

from collections.abc import Iterator, Sequence

from sheetgen.printing.entries import Entry
from sheetgen.printing.text.markdown import parse

# In letters: what a row holds, and the room that a field has beyond its own, for a pencil.
_ROW = 88
_FOR_PENCIL = 16


def labelled(values: dict[str, str], markdown: bool | None) -> list[Entry]:
    """The labels and their values, as the entries of a list."""
    return [Entry(label, parse(text, markdown)) for label, text in values.items()]


def in_rows(entries: Sequence[Entry]) -> Iterator[tuple[Entry, float]]:
    """Each entry with its share of a row. Every row is full."""
    rows: list[list[Entry]] = []
    for entry in entries:
        if not rows or sum(map(_room, [*rows[-1], entry])) > _ROW:
            rows.append([])
        rows[-1].append(entry)
    for row in rows:
        yield from ((entry, _room(entry) / sum(map(_room, row))) for entry in row)


def _room(entry: Entry) -> int:
    return entry.length + _FOR_PENCIL
