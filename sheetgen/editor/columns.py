"""Show how each column of a roster or a form is read, so that the user can choose."""

from sheetgen.core.words import Entries, Names
from sheetgen.importing.forms.reader import FormReader
from sheetgen.reading.rosters.columns import Formats
from sheetgen.reading.rosters.header import Header

_SAMPLE = 60


def columns_of(readers: list[FormReader]) -> Entries:
    shown = {}
    for forms, table, columns in ((x, *read) for x in readers for read in x.tables_read):
        # A table with no header that we know is shown by its first row.
        top = next(index for index, row in enumerate(table.rows) if any(row))
        header = columns.header if columns else Header(table, top, forms.formats, forms.options)
        for heading in header.headings:
            cells = (cell for _, row in header.body() for cell in row[heading.position :][:1])
            shown[header.label(heading)] = {
                "header": header.label(heading),
                "sample": next(filter(str.strip, cells), "")[:_SAMPLE],
                "key": columns.read.get(heading, [""])[0] if columns else "",
                "keys": _keys(header.formats),
            }
    return list(shown.values())


def _keys(formats: Formats) -> list[str]:
    """Offer each key once, by the first of its columns."""
    first: dict[Names, str] = {}
    for format in formats.values():
        for name, column in format.columns.items():
            first.setdefault(column.path, name)
    return list(first.values())
