"""Find the rows that are a cell short or long, where a private answer may be under any heading."""

from collections import Counter

from sheetgen.core.problems import Problem
from sheetgen.reading.rosters.column_map import Cells
from sheetgen.reading.rosters.header import Header
from sheetgen.reading.rosters.privacy import ADDRESS
from sheetgen.reading.rosters.rows import NEEDS_QUOTES

_FIX = f"put each under its heading, and remember that {NEEDS_QUOTES}"


def slipped_rows(header: Header, rows: dict[int, Cells]) -> dict[int, Problem]:
    """Return an error for each such row, by its index."""
    table = header.table
    width = len(table.rows[header.top])
    # A program writes every cell of every row. A person may leave off the last few.
    is_even = 2 * sum(len(table.rows[index]) == width for index in rows) >= len(rows)
    usual = address_column(header, rows)
    errors = {}
    for index, cells in rows.items():
        count = len(table.rows[index])
        addresses = {position for position, cell in cells.items() if ADDRESS.fullmatch(cell)}
        if is_even and count != width:
            message = f"it has {count} cells, where the others have {width}"
        elif usual is not None and usual not in addresses and addresses & header.claimed:
            message = "its cells have slipped, since an address is under another heading"
        else:
            continue
        errors[index] = table.place(index).problem("error", f"{message}; {_FIX}")
    return errors


def address_column(header: Header, rows: dict[int, Cells]) -> int | None:
    """Return the position of the column that has most addresses, of those that claim no key."""
    cells = (pair for each in rows.values() for pair in each.items())
    found = Counter(
        at for at, cell in cells if at not in header.claimed and ADDRESS.fullmatch(cell)
    )
    return max(found, key=found.__getitem__, default=None)
