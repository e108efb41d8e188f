"""Show how each column of a roster or a form is read, so that the user can choose."""

from typing import Any

from sheetgen.importing.forms.reader import FormReader
from sheetgen.reading.rosters.columns import Formats

_SAMPLE = 60


def columns_of(readers: list[FormReader]) -> list[dict[str, Any]]:
    shown = {}
    for forms, table, columns in ((x, *read) for x in readers for read in x.tables_read):
        if columns:
            top, keys = columns.header.top, _keys(columns.header.formats)
            read = {heading.position: names[0] for heading, names in columns.read.items()}
        else:  # A table with no header that we know is shown by its first row.
            top = next(index for index, row in enumerate(table.rows) if any(row))
            keys, read = _keys(forms.formats), {}
        for position, header in enumerate(table.rows[top]):
            cells = (row[position] for row in table.rows[top + 1 :] if position < len(row))
            if header.strip():
                shown[header] = {
                    "header": header.strip(),
                    "sample": next(filter(str.strip, cells), "")[:_SAMPLE],
                    "key": read.get(position, ""),
                    "keys": keys,
                }
    return list(shown.values())


def _keys(formats: Formats) -> list[str]:
    """Offer each key once, by the first of its columns."""
    first: dict[tuple[str, ...], str] = {}
    for format in formats.values():
        for name, column in format.columns.items():
            first.setdefault(column.path, name)
    return list(first.values())
