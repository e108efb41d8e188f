"""Gather a workbook's cells into tables, within the limits.

A workbook names a cell by its address, and stores a repeated text once. So a file of 1 kB can
fill the memory, and each cell is counted before it is made.
"""

from itertools import product

from sheetgen.core import limits
from sheetgen.core.problems import Place
from sheetgen.reading.tables import Table
from sheetgen.reading.text import tidy

# About the least that a cell takes in a file, so that repeats of a short one count too.
_CELL_BYTES = 20


class Sheets:
    """Makes a table of each sheet that has cells. Rows and columns count from 0."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.tables: list[Table] = []
        self._bytes = 0
        self._area = 0

    def start(self, name: str, *, is_hidden: bool) -> None:
        """Begin the next sheet, which `put` fills and `finish` ends."""
        self.table = Table(str(self.place.file), [], name, is_hidden)
        # The rows and the column of each cell that is merged.
        self.merged: list[tuple[range, int]] = []
        self._cells: dict[tuple[int, int], str] = {}

    def put(self, rows: range, columns: range, text: str, shown: str | None) -> None:
        """Fill some cells. `shown` is how the spreadsheet shows the text, if we can tell."""
        self.count_text(len(text), times=len(rows) * len(columns))
        tidied = tidy(text)
        for position in product(rows, columns):
            self._cells[position] = tidied
            if shown != text:
                self.table.shown[position] = shown

    def finish(self) -> None:
        """Make the sheet's rows. A merged cell has its value in each of its rows that is in use."""
        table, cells = self.table, self._cells
        if not cells:
            return
        in_use = {row for row, _ in cells}
        height = max(in_use) + 1
        width = max(column for _, column in cells) + 1
        self._area += height * width
        if self._area > limits.CELLS:
            raise self.place.fatal(
                f"this workbook spreads over more than {limits.CELLS:,} cells; "
                "delete the stray cells far below or to the right of the roster"
            )
        for rows, column in self.merged:
            first = rows.start, column
            text = cells.get(first, "")
            self.count_text(len(text), times=min(len(rows), height))
            for row in rows[:height]:
                cells[row, column] = text
                table.shown[row, column] = table.shown.get(first, text)
        for row in range(height):
            columns = range(width if row in in_use else 0)
            table.rows.append([cells.get((row, column), "") for column in columns])
        self.tables.append(table)

    def count_text(self, length: int, times: int = 1) -> None:
        self._bytes += (length + _CELL_BYTES) * times
        if self._bytes > limits.FILE_BYTES:
            raise self.place.fatal(
                "with its repeated cells written out, this workbook is over the limit of "
                f"{limits.FILE_MB} MB; split it up"
            )
