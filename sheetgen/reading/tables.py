"""Read CSV and TSV as rows of text, and write them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from sheetgen.core import limits
from sheetgen.core.problems import Cell, Place

Row = list[str]
# How far down a header is looked for, past titles and blank rows.
HEADER_ROWS = 100
_SEPARATORS = ",;\t|"
_EXCELS_HINT = re.compile(r'(?i)\A"?sep=.\"?\n')
# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_FORMULA = r"'*[=+\-@\t]"
_STARTS_A_FORMULA = re.compile(f"^(?={_FORMULA})")
_ESCAPES_A_FORMULA = re.compile(f"^'(?={_FORMULA})")


@dataclass
class Table:
    """Holds a spreadsheet's rows, from row 1. `sheet` is set where a workbook has several."""

    file: str
    rows: list[Row]
    sheet: str = ""
    is_hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    # How a number with a format of its own is shown, by row and column. None where we cannot tell.
    shown: dict[tuple[int, int], str | None] = field(default_factory=dict)

    def place(self, row: int, column: int | None = None, heading: str = "") -> Place:
        """Return the place of a row or a cell. Both count from 0 here, and from 1 for the user."""
        if column is None:
            return Place(self.file, row + 1, 1, Cell(self.sheet, row + 1))
        return Place(
            self.file, row + 1, column + 1, Cell(self.sheet, row + 1, heading or column + 1)
        )


def read_table(text: str, file: str, score: Callable[[Table], int]) -> Table:
    """Read with the separator whose header has the best `score`, as prose is full of commas."""
    text = _EXCELS_HINT.sub("", text)
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))

    def merit(separator: str) -> tuple[int, int]:
        top = list(islice(_reader(io.StringIO(text), separator), HEADER_ROWS))
        return score(Table(file, top)), max(map(len, top))

    separator = max((each for each in _SEPARATORS if each in text), key=merit, default=",")
    table = Table(file, [])
    lines = io.StringIO(text)
    start = filled = 0
    for cells in _reader(lines, separator):
        typed = text[start : lines.tell()]
        start += len(typed)
        row = cells if _quotes_are_closed(typed, separator) else _as_typed(typed, separator)
        if row is None:
            raise table.place(len(table.rows)).fatal(
                'a cell opens with " but does not end with one; close the quote, '
                'and double any " inside the cell'
            )
        if any(row):
            table.rows.append([_ESCAPES_A_FORMULA.sub("", cell) for cell in row])
            filled += 1
        else:
            table.rows.append([])
        if filled > limits.DOCUMENTS + HEADER_ROWS:
            raise Place(file, len(table.rows)).fatal(limits.TOO_MANY_DOCUMENTS)
    return table


def write_table(rows: list[Row], separator: str) -> bytes:
    """Write a file that a spreadsheet program opens with every cell as text."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator)
    for row in rows:
        writer.writerow(_STARTS_A_FORMULA.sub("'", cell) for cell in row)
    # Without the mark, Excel would not take it for UTF-8.
    return out.getvalue().encode("utf-8-sig")


def _reader(lines: io.StringIO, separator: str, *, strict: bool = False) -> Iterator[Row]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _quotes_are_closed(record: str, separator: str) -> bool:
    """Ask the strict reader, about a copy without the spaces that it would also object to."""
    if '"' not in record:
        return True
    unpadded = re.sub(f'(?m)" +(?=[{separator}]|$)', '"', record)
    try:
        list(_reader(io.StringIO(unpadded), separator, strict=True))
    except csv.Error:
        return False
    return True


def _as_typed(record: str, separator: str) -> Row | None:
    """Split a row from a program that quotes nothing, so a cell may be `"Never," she said`.

    Return None if a quote is still open at a separator or a line's end: that may be a slip.
    """
    line = record.removesuffix("\n")
    cells = [cell.strip() for cell in line.split(separator)]
    if "\n" in line or any(cell.startswith('"') and cell.count('"') % 2 for cell in cells):
        return None
    for position, cell in enumerate(cells):
        if cell and _quotes_are_closed(cell, separator):
            cells[position] = next(_reader(io.StringIO(cell), separator))[0]
    return cells
