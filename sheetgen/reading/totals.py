"""A spreadsheet's user may put a row of sums below a roster."""

import math
import re

from sheetgen.core.words import fold
from sheetgen.reading.tables import Row

_LABELS = ("total", "totals", "grand_total", "sum")


def is_total(row: Row, above: list[Row]) -> bool:
    """It is named Total and adds up a column. A character may be called Total too."""
    cells = {position: cell.strip() for position, cell in enumerate(row) if cell.strip()}
    words = [cell for cell in cells.values() if _number(cell) is None]
    if len(words) != 1 or fold(words[0].rstrip(":")) not in _LABELS:
        return False
    numbers = {position: _number(cell) for position, cell in cells.items() if cell != words[0]}
    return not numbers or any(
        math.isclose(number or 0, _sum(above, position)) for position, number in numbers.items()
    )


def _sum(rows: list[Row], position: int) -> float:
    return sum(_number(row[position].strip()) or 0 for row in rows if position < len(row))


def _number(cell: str) -> float | None:
    found = re.fullmatch(r"-?[0-9]{1,15}(?:[.,][0-9]{1,2})?", cell)
    return float(cell.replace(",", ".")) if found else None
