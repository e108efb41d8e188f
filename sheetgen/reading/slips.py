"""In a row that is a cell short or long, a private answer may stand under another heading."""

import re
from dataclasses import dataclass
from functools import cached_property

from sheetgen.core.problems import Problem
from sheetgen.core.words import quoted
from sheetgen.reading.column_map import Cells, ColumnMap, is_a_score
from sheetgen.reading.tables import Table

ADDRESS = re.compile(r"[^\s@<>(),;]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_QUOTES = 'a cell with a separator in it needs "quotes" around it'


@dataclass
class Slips:
    table: Table
    columns: ColumnMap

    def address_in(self, cells: Cells) -> str:
        found = (ADDRESS.fullmatch(cells.get(at, "")) for at in self._address_columns)
        return next((each[0].casefold() for each in found if each), "")

    def problem_in(self, index: int, cells: Cells) -> Problem | None:
        """An error means that the row must not be read."""
        width, last = len(self.columns.header.row), max(cells)
        if last >= width:
            cell = "this cell" if self._has_unread or "@" in cells[last] else quoted(cells[last])
            return self.table.place(index, last).problem(
                "error", f"{cell} is past the last column; {_QUOTES}"
            )
        place = self.table.place(index)
        fix = f"put each under its heading, and remember that {_QUOTES}"
        if self._has_a_stray_address(cells):
            message = f"its cells have slipped, since an address is under another heading; {fix}"
            return place.problem("error", message)
        count = len(self.table.rows[index])
        if count == width or not self._is_an_even_export:
            return None
        message = f"it has {count} cells, where the others have {width}"
        if self.columns.is_cautious or self._has_a_stray_text(cells):
            return place.problem("error", f"{message}; {fix}")
        return place.problem("warning", f"{message}; see that each is under its heading")

    @cached_property
    def _has_unread(self) -> bool:
        return len(self.columns.read) < len(self.columns.header.headings)

    @cached_property
    def _address_columns(self) -> list[int]:
        unread = (each for each in self.columns.header.headings if each not in self.columns.read)
        answers = {each.position: self.columns.answers(each) for each in unread}
        return [
            position
            for position, cells in answers.items()
            if re.search("(?i)mail", self.columns.header.row[position])
            or 2 * sum(bool(ADDRESS.fullmatch(cell)) for cell in cells) > len(cells)
        ]

    @cached_property
    def _is_an_even_export(self) -> bool:
        """A program writes every cell of every row. A person may leave off the last few."""
        header = self.columns.header
        widths = [len(row) for row in self.table.rows[header.top :] if row]
        return header.is_a_form and self._has_unread and 2 * widths.count(widths[0]) > len(widths)

    def _has_a_stray_address(self, cells: Cells) -> bool:
        if not self._address_columns or self.address_in(cells):
            return False
        return any(ADDRESS.fullmatch(cells.get(each.position, "")) for each in self.columns.read)

    def _has_a_stray_text(self, cells: Cells) -> bool:
        """A message about a score would quote it."""
        columns = self.columns
        return any(
            column.required and not column.is_text and not is_a_score(cells[claim.heading.position])
            for game in columns.games
            for claim in columns.columns[game]
            if claim.heading.position in cells
            for column in [columns.header.formats[game].columns[claim.name]]
        )
