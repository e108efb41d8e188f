"""This reads CSV and TSV as rows of text, and writes them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from sheetgen.core import limits
from sheetgen.core.problems import Cell, Place

Row = list[str]
_Score = Callable[[list[Row]], tuple[int, int]]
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
    """`rows[0]` is the spreadsheet's row 1. `sheet` is set where a workbook has several."""

    file: str
    rows: list[Row]
    sheet: str = ""
    is_hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    # How a number with a format of its own is shown, by row and column. None where we cannot tell.
    shown: dict[tuple[int, int], str | None] = field(default_factory=dict)

    def place(self, row: int, column: int | None = None, heading: str = "") -> Place:
        """The row and the column both count from 0 here, and from 1 for a spreadsheet's user."""
        named = None if column is None else heading or column + 1
        return Place(self.file, row + 1, (column or 0) + 1, Cell(self.sheet, row + 1, named))


def read_table(text: str, file: str, score: _Score) -> Table:
    """Read with the separator that gives the best header, since prose is full of commas."""
    text = _EXCELS_HINT.sub("", text)
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    separator = _best_separator(text, score)
    table = Table(file, [])
    filled = 0
    for cells, typed in _records(text, separator):
        row = cells if _quotes_are_closed(typed, separator) else _as_typed(typed, separator)
        if row is None:
            raise table.place(len(table.rows)).fatal(
                'a cell opens with " but does not end with one; close the quote, '
                'and double any " inside the cell'
            )
        table.rows.append([_ESCAPES_A_FORMULA.sub("", cell) for cell in row] if any(row) else [])
        filled += any(row)
        if filled > limits.DOCUMENTS + HEADER_ROWS:
            raise Place(file, len(table.rows)).fatal(limits.TOO_MANY_DOCUMENTS)
    return table


def write_table(rows: list[Row], separator: str) -> bytes:
    """A spreadsheet program opens this file with every cell as text."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator)
    for row in rows:
        writer.writerow(_STARTS_A_FORMULA.sub("'", cell) for cell in row)
    # Without the mark, Excel would not take it for UTF-8.
    return out.getvalue().encode("utf-8-sig")


def _best_separator(text: str, score: _Score) -> str:
    def top(separator: str) -> list[Row]:
        return list(islice(_reader(io.StringIO(text), separator), HEADER_ROWS))

    return max(
        (each for each in _SEPARATORS if each in text),
        key=lambda each: score(top(each)),
        default=",",
    )


def _reader(lines: io.StringIO, separator: str, *, strict: bool = False) -> Iterator[Row]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _records(text: str, separator: str) -> Iterator[tuple[Row, str]]:
    lines = io.StringIO(text)
    start = 0
    for row in _reader(lines, separator):
        yield row, text[start : lines.tell()]
        start = lines.tell()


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
    """Some programs quote nothing, so a cell may be `"Never again," she said`.

    None if a quote is still open at a separator or a line's end: that may be a slip.
    """
    line = record.removesuffix("\n")
    cells = [cell.strip() for cell in line.split(separator)]
    if "\n" in line or any(cell.startswith('"') and cell.count('"') % 2 for cell in cells):
        return None
    return [
        next(_reader(io.StringIO(cell), separator))[0]
        if cell and _quotes_are_closed(cell, separator)
        else cell
        for cell in cells
    ]
