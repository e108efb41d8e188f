"""This shows how each column of a roster or a form is read, so that the user can choose."""

from typing import Any

from sheetgen.reading.roster import RosterReader

_SAMPLE = 60


def columns_of(rosters: RosterReader) -> list[dict[str, Any]]:
    """A table with no header that we know is shown by its first row."""
    shown = {}
    for table, columns in rosters.tables_read:
        top = columns.header.top if columns else next(n for n, x in enumerate(table.rows) if any(x))
        formats = (columns.header.formats if columns else rosters.formats).values()
        keys = {name: None for each in formats for name in each.columns if each.is_usual(name)}
        read = (
            {heading.position: names for heading, names in columns.read.items()} if columns else {}
        )
        for position, header in enumerate(table.rows[top]):
            cells = (row[position] for row in table.rows[top + 1 :] if position < len(row))
            if header.strip():
                shown[header] = {
                    "header": header.strip(),
                    "sample": next(filter(str.strip, cells), "")[:_SAMPLE],
                    "key": read.get(position, [""])[0],
                    "keys": list(keys),
                }
    return list(shown.values())
