"""Tell the row of sums that a spreadsheet's user may put below a roster."""

import math
import re

from sheetgen.core.words import fold
from sheetgen.reading.rosters.column_map import Cells

_LABELS = ("total", "totals", "grand_total", "sum")
_NUMBER = re.compile(r"-?[0-9]{1,15}(?:[.,][0-9]{1,2})?")


def is_total(last: Cells, *above: Cells) -> bool:
    """Tell whether a row is named Total and adds up a column, as no character of that name does."""
    numbered = [position for position in last if _NUMBER.fullmatch(last[position])]
    words = [cell for cell in last.values() if not _NUMBER.fullmatch(cell)]
    if len(words) != 1 or fold(words[0].rstrip(":")) not in _LABELS:
        return False
    return not numbered or any(math.isclose(_sum(at, last), _sum(at, *above)) for at in numbered)


def _sum(position: int, *rows: Cells) -> float:
    cells = (row.get(position, "") for row in rows)
    return sum(float(cell.replace(",", ".")) for cell in cells if _NUMBER.fullmatch(cell))
