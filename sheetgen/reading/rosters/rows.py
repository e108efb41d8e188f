"""Turn each row below a header into a character's keys."""

import re
from collections import Counter
from dataclasses import dataclass

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, Report
from sheetgen.core.words import quoted
from sheetgen.reading.nodes import Mapping, Scalar
from sheetgen.reading.rosters.cells import put, value_of
from sheetgen.reading.rosters.column_map import Cells, ColumnMap
from sheetgen.reading.rosters.columns import Column, games_named
from sheetgen.reading.rosters.header import Claim, Header, Heading
from sheetgen.reading.rosters.totals import is_total

NEEDS_QUOTES = 'a cell with a separator in it needs "quotes" around it'
_SCORE = re.compile(r"(?i)[0-9]|\Aroll\Z")
_RULES_OUT = re.compile(r"(?i)\b(anything but|except|not)\b")


def rows_below(header: Header, report: Report) -> dict[int, Cells]:
    """Return the rows that are in use, by their index. Warn of what is odd about them."""
    table, top = header.table, header.table.rows[header.top]
    rows = {}
    for index, row in enumerate(table.rows[header.top + 1 :], header.top + 1):
        cells = {position: cell.strip() for position, cell in enumerate(row) if cell.strip()}
        if cells and row != top:
            rows[index] = cells
    if len(rows) > limits.DOCUMENTS + 1:
        raise Place(table.file).fatal(limits.TOO_MANY_DOCUMENTS)
    if len(rows) > 1 and is_total(*reversed(rows.values())):
        index, _ = rows.popitem()
        report.warn(table.place(index), "this row adds up the others, so it is left out")
    unnamed = {position for position, cell in enumerate(top) if not cell.strip()}
    for index, cells in rows.items():
        for position in sorted(unnamed & cells.keys()):
            unnamed.remove(position)
            message = "this column has no name in the header, so it is left out"
            report.warn(table.place(index, position), message)
    return rows


def cell_past_the_end(header: Header, index: int, cells: Cells) -> Problem | None:
    """Return an error for a row that is too long. Its cell may be private, so it is not quoted."""
    last = max(cells)
    if last < len(header.table.rows[header.top]):
        return None
    message = f"this cell is past the last column; {NEEDS_QUOTES}"
    return header.table.place(index, last).problem("error", message)


def is_a_score(cell: str) -> bool:
    return bool(_SCORE.search(cell))


@dataclass
class RowReader:
    """Reads each row by the columns of its game."""

    columns: ColumnMap
    report: Report

    def __post_init__(self) -> None:
        self._header = self.columns.header
        self._table = self._header.table

    def cell(self, cells: Cells, key: str) -> str:
        """Return what a row has for a key, in any game."""
        claims = (claim for each in self.columns.columns.values() for claim in each)
        positions = (claim.heading.position for claim in claims if claim.name == key)
        return next(filter(None, map(cells.get, positions)), "")

    def own_game(self, cells: Cells) -> str | None:
        """Return the one game that a row names, or else the one whose stats it gives."""
        return self.game_named_in(self.cell(cells, "game")) or self.game_of_its_stats(cells)

    def game_named_in(self, text: str) -> str | None:
        games = games_named(text, self._header.formats)
        return games[0] if len(games) == 1 and not _RULES_OUT.match(text) else None

    def game_of_its_stats(self, cells: Cells) -> str | None:
        scores = Counter(
            game
            for game, claims in self.columns.columns.items()
            for claim in claims
            if claim.name in self._header.formats[game].signature
            and is_a_score(cells.get(claim.heading.position, ""))
        )
        return scores.most_common(1)[0][0] if scores else None

    def keys(self, index: int, cells: Cells, game: str) -> Mapping:
        """Return the keys of the row with this `index`, as a character of `game`."""
        format = self._header.formats[game]
        keys = Mapping(self._table.place(index))
        keys.add("game", Scalar(keys.place, game))
        taken = set()
        for claim in self.columns.columns[game]:
            column = format.columns[claim.name]
            cell = self._cell(index, claim.heading, column, cells)
            # Of two columns for one key, a row fills one, or gives both the same.
            part = column.path, claim.number
            if part not in taken and (cell.text or column.required):
                self._put(keys, claim, column, cell)
            if cell.text:
                taken.add(part)
        self._warn_of_other_games(game, cells)
        return keys

    def _cell(self, index: int, heading: Heading, column: Column, cells: Cells) -> Scalar:
        cell = Scalar(self._table.place(index, *heading), cells.get(heading.position, ""))
        shown = self._table.shown.get((index, heading.position), "")
        if column.is_picture and "://" in cell.text:
            message = "its pictures are on the web, so they are left out; only files are printed"
            self.report.warn(self._header.place(heading), message)
            cell.text = ""
        elif column.is_text and shown is None:
            self.report.warn(
                cell.place,
                f"this cell holds a date or a formatted number, and is printed as "
                f"{quoted(cell.text)}; to print it as you see it, type it again with ' in front",
            )
        elif column.is_text and shown and cell.text:
            cell.text = shown
        return cell

    def _put(self, keys: Mapping, claim: Claim, column: Column, cell: Scalar) -> None:
        format = self._header.formats[keys.text("game")]
        if claim.name == "game":
            if not self.game_named_in(cell.text):
                message = f"{quoted(cell.text)} is not one game, so {format.title} is taken"
                self.report.warn(cell.place, message)
            return
        value = value_of(cell, column, at_commas=self._header.options.split_commas)
        if not column.is_essential:
            if fault := column.fault_in(value):
                place = cell.place.with_path(column.path)
                self.report.warn(place, f"this cell is left out: {fault}")
                return
            value.place = value.place._replace(lenient=not column.is_list)
        put(keys, column.path, value, "\n" if format.may_be_spread(claim.name) else " ")

    def _warn_of_other_games(self, game: str, cells: Cells) -> None:
        own = {claim.heading for claim in self.columns.columns[game]}
        others = {claim.heading for each in self.columns.columns.values() for claim in each} - own
        title = self._header.formats[game].title
        for heading in sorted(others):
            if heading.position in cells:
                message = f"a {title} character has no use for this column, so it is left out"
                self.report.warn(self._header.place(heading), message)
