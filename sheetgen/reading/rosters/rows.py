"""Turn each row below a header into a character's keys."""

import math
import re
from collections import Counter

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, Report
from sheetgen.core.words import fold, quoted
from sheetgen.reading.nodes import Mapping, Scalar, Sequence
from sheetgen.reading.rosters.cells import as_an_entry, entries_of, put
from sheetgen.reading.rosters.column_map import Cells, ColumnMap
from sheetgen.reading.rosters.columns import Column, games_named
from sheetgen.reading.rosters.header import Header, Heading

NEEDS_QUOTES = 'a cell with a separator in it needs "quotes" around it'
_SCORE = re.compile(r"(?i)[0-9]|\Aroll\Z")
_TOTALS = ("total", "totals", "grand_total", "sum")
_NUMBER = re.compile(r"-?[0-9]{1,15}(?:[.,][0-9]{1,2})?")
_RULES_OUT = re.compile(r"(?i)\b(anything but|except|not)\b")


def rows_below(header: Header, report: Report) -> dict[int, Cells]:
    """Return the rows that are in use, by their index. Warn of what is odd about them."""
    table = header.table
    rows = {}
    for index, row in header.body():
        cells = {position: cell.strip() for position, cell in enumerate(row) if cell.strip()}
        if cells and row != header.row:
            rows[index] = cells
    if len(rows) > limits.DOCUMENTS + 1:
        raise Place(table.file).fatal(limits.TOO_MANY_DOCUMENTS)
    if len(rows) > 1 and _is_total(*reversed(rows.values())):
        index, _ = rows.popitem()
        report.warn(table.place(index), "this row adds up the others, so it is left out")
    unnamed = {position for position, cell in enumerate(header.row) if not cell.strip()}
    for index, cells in rows.items():
        for position in sorted(unnamed & cells.keys()):
            unnamed.remove(position)
            report.warn(
                table.place(index, position),
                "this column has no name in the header, so it is left out",
            )
    return rows


def _is_total(last: Cells, *above: Cells) -> bool:
    """Tell whether a row is named Total and adds up a column, as no character of that name does."""
    numbered = [position for position in last if _NUMBER.fullmatch(last[position])]
    words = [cell for cell in last.values() if not _NUMBER.fullmatch(cell)]
    if len(words) != 1 or fold(words[0].rstrip(":")) not in _TOTALS:
        return False
    return not numbered or any(math.isclose(_sum(at, last), _sum(at, *above)) for at in numbered)


def _sum(position: int, *rows: Cells) -> float:
    cells = (row.get(position, "") for row in rows)
    return sum(float(cell.replace(",", ".")) for cell in cells if _NUMBER.fullmatch(cell))


def cell_past_the_end(header: Header, index: int, cells: Cells) -> Problem | None:
    """Return an error for a row that is too long. Its cell may be private, so it is not quoted."""
    last = max(cells)
    if last < len(header.row):
        return None
    return header.table.place(index, last).problem(
        "error", f"this cell is past the last column; {NEEDS_QUOTES}"
    )


def is_a_score(cell: str) -> bool:
    return bool(_SCORE.search(cell))


class RowReader:
    """Reads each row by the columns of its game."""

    def __init__(self, columns: ColumnMap, report: Report) -> None:
        self._header = columns.header
        self._claims = columns.columns
        self._all_claims = [claim for claims in self._claims.values() for claim in claims]
        self._report = report

    def cell(self, cells: Cells, key: str) -> str:
        """Return what a row has for a key, in any game."""
        for claim in self._all_claims:
            if claim.name == key and claim.heading.position in cells:
                return cells[claim.heading.position]
        return ""

    def own_game(self, cells: Cells) -> str | None:
        """Return the one game that a row names, or else the one whose stats it gives."""
        return self.game_named_in(self.cell(cells, "game")) or self.game_of_its_stats(cells)

    def game_named_in(self, text: str) -> str | None:
        games = games_named(text, self._header.formats)
        return games[0] if len(games) == 1 and not _RULES_OUT.match(text) else None

    def game_of_its_stats(self, cells: Cells) -> str | None:
        scores = Counter(
            game
            for game, claims in self._claims.items()
            for claim in claims
            if claim.name in self._header.formats[game].signature
            and is_a_score(cells.get(claim.heading.position, ""))
        )
        return scores.most_common(1)[0][0] if scores else None

    def keys(self, index: int, cells: Cells, game: str) -> Mapping:
        """Return the keys of the row with this `index`, as a character of `game`."""
        format = self._header.formats[game]
        keys = Mapping(self._header.table.place(index))
        keys.add("game", Scalar(keys.place, game))
        taken = set()
        for heading, name, number, _ in self._claims[game]:
            column = format.columns[name]
            cell = self._cell(index, heading, column, cells)
            # Of two columns for one key, a row fills one, or gives both the same.
            part = column.path, number
            if part in taken or not (cell.text or column.required):
                continue
            if cell.text:
                taken.add(part)
            if name == "game":
                if not self.game_named_in(cell.text):
                    self._report.warn(
                        cell.place,
                        f"{quoted(cell.text)} is not one game, so {format.title} is taken",
                    )
            elif value := self._value(cell, column):
                put(keys, column.path, value, "\n" if format.may_be_spread(name) else " ")
        own = {claim.heading for claim in self._claims[game]}
        for heading in sorted({claim.heading for claim in self._all_claims} - own):
            if heading.position in cells:
                self._report.warn(
                    self._header.place(heading),
                    f"a {format.title} character has no use for this column, so it is left out",
                )
        return keys

    def _cell(self, index: int, heading: Heading, column: Column, cells: Cells) -> Scalar:
        table = self._header.table
        cell = Scalar(table.place(index, *heading), cells.get(heading.position, ""))
        shown = table.shown.get((index, heading.position), "")
        if column.is_picture and "://" in cell.text:
            self._report.warn(
                self._header.place(heading),
                "its pictures are on the web, so they are left out; only files are printed",
            )
            cell.text = ""
        elif column.is_text and shown is None:
            self._report.warn(
                cell.place,
                f"this cell holds a date or a formatted number, and is printed as "
                f"{quoted(cell.text)}; to print it as you see it, type it again with ' in front",
            )
        elif column.is_text and shown and cell.text:
            cell.text = shown
        return cell

    def _value(self, cell: Scalar, column: Column) -> Scalar | Sequence | None:
        """Return a cell's value, or warn that it is left out."""
        value: Scalar | Sequence = cell
        if column.is_list:
            texts = entries_of(cell, column, at_commas=self._header.options.split_commas)
            value = Sequence(cell.place, [as_an_entry(text, cell.place) for text in texts])
        if column.is_essential:
            return value
        if fault := column.fault_in(value):
            self._report.warn(cell.place.with_path(column.path), f"this cell is left out: {fault}")
            return None
        value.place = value.place._replace(lenient=not column.is_list)
        return value
