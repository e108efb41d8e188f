"""CSV and TSV to rows of text."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from sheetgen import limits
from sheetgen.problems import Place, SheetgenError

Row = list[str]
# How far down a header is looked for, past titles and blank rows.
HEADER_ROWS = 100
# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_FORMULA = r"'*[=+\-@\t]"


@dataclass
class Table:
    """`rows[0]` is the spreadsheet's row 1. `sheet` is set where a workbook has several."""

    rows: list[Row]
    sheet: str = ""


def read_table(text: str, file: str, header_score: Callable[[Row], int]) -> Table:
    """The separator is the one that gives the best header: a guess from commas alone fails."""
    text = re.sub(r'(?i)\A"?sep=.\"?\n', "", text)
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))

    def score(separator: str) -> int:
        rows = islice(_rows(text, separator, strict=False), HEADER_ROWS)
        return max(map(header_score, rows), default=0)

    separator = max(",;\t|", key=score)
    try:
        return _table(text, file, separator)
    except SheetgenError:
        # Padding after a closing quote is no reason to refuse a file.
        return _table(re.sub(f'(?m)" +(?=[{separator}]|$)', '"', text), file, separator)


def _table(text: str, file: str, separator: str) -> Table:
    rows: list[Row] = []
    filled = 0
    try:
        for row in _rows(text, separator, strict=True):
            rows.append([re.sub(f"^'(?={_FORMULA})", "", cell) for cell in row] if any(row) else [])
            filled += bool(rows[-1])
            if filled > limits.DOCUMENTS + HEADER_ROWS:
                raise Place(file, len(rows)).refusal(limits.TOO_MANY_DOCUMENTS)
    except csv.Error:
        raise Place(file, len(rows) + 1, cell=f"row {len(rows) + 1}").refusal(
            'a cell opens with " but does not end with one; close the quote, '
            'and double any " inside the cell'
        ) from None
    return Table(rows)


def write_table(rows: list[Row], separator: str) -> bytes:
    out = io.StringIO()
    safe = ([re.sub(f"^(?={_FORMULA})", "'", cell) for cell in row] for row in rows)
    csv.writer(out, delimiter=separator).writerows(safe)
    # Without the mark, Excel would not take it for UTF-8.
    return out.getvalue().encode("utf-8-sig")


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
