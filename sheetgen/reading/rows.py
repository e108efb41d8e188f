"""This turns the rows under a header into one answer each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, Report
from sheetgen.core.words import listed, quoted
from sheetgen.reading.cells import put, value_of
from sheetgen.reading.column_map import Cells, ColumnMap, is_a_surname, says_nothing
from sheetgen.reading.column_report import report_columns
from sheetgen.reading.columns import Column
from sheetgen.reading.header import Certainty, Claim, Header, Heading
from sheetgen.reading.nodes import Mapping, Scalar
from sheetgen.reading.row_games import RowGames
from sheetgen.reading.slips import ADDRESS, Slips
from sheetgen.reading.tables import Row, Table
from sheetgen.reading.totals import is_total

_OWN_SEPARATORS = re.compile(r"[;\n]|: ")
_YES_PLEASE = re.compile(r"(?i)\A(yes|no)\b.*", re.DOTALL)


class Answer(NamedTuple):
    """This is one row. Its `address` and its `time` only serve to find a second answer."""

    keys: Mapping
    has_a_character: bool = False
    game_is_from: Literal["row", "table"] | None = None
    address: str = ""
    time: str = ""
    is_from_a_form: bool = False
    error: Problem | None = None  # With this, the row could not be read, and has no keys.


@dataclass
class Rows:
    """Each row of a table is read by the columns of its game."""

    table: Table
    header: Header
    is_cautious: bool
    default_game: str | None
    report: Report

    def __post_init__(self) -> None:
        self._cells = {index: _filled(self.table.rows[index]) for index in self._rows_in_use()}
        # A row that has slipped is no evidence of what a column holds.
        every_row = ColumnMap(self.header, list(self._cells.values()), self.is_cautious)
        self._slips = Slips(self.table, every_row)
        found = {at: self._slips.problem_in(at, cells) for at, cells in self._cells.items()}
        self._problems = {index: problem for index, problem in found.items() if problem}
        sound = [cells for index, cells in self._cells.items() if not self._error_in(index)]
        self.columns = ColumnMap(self.header, sound, self.is_cautious)
        self._games = RowGames(self.columns, self.default_game)

    def answers(self) -> Iterator[Answer]:
        with_characters = filter(self._games.has_a_character, self.columns.rows)
        needed = dict.fromkeys(map(self._games.game_of, with_characters))
        report_columns(self.table, self.columns, needed, self.report)
        unnamed = {position for position, cell in enumerate(self.header.row) if not cell.strip()}
        for index, cells in self._cells.items():
            if error := self._error_in(index):
                yield Answer(Mapping(self.table.place(index)), error=error)
                continue
            if index in self._problems:
                self.report.warn(self.table.place(index), self._problems[index].message)
            for position in sorted(unnamed & cells.keys()):
                unnamed.remove(position)
                message = "this column has no name in the header, so it is left out"
                self.report.warn(self.table.place(index, position), message)
            yield self._answer(index, cells)

    def _error_in(self, index: int) -> Problem | None:
        problem = self._problems.get(index)
        return problem if problem and problem.severity == "error" else None

    def _rows_in_use(self) -> list[int]:
        rows = self.table.rows
        below = range(self.header.top + 1, len(rows))
        used = [n for n in below if "".join(rows[n]).strip() and rows[n] != self.header.row]
        if len(used) > limits.DOCUMENTS + 1:
            raise Place(self.table.file).fatal(limits.TOO_MANY_DOCUMENTS)
        if len(used) > 1 and is_total(rows[used[-1]], [rows[n] for n in used[:-1]]):
            message = "this row adds up the others, so it is left out"
            self.report.warn(self.table.place(used.pop()), message)
        return used

    def _answer(self, index: int, cells: Cells) -> Answer:
        games = self._games
        game = games.game_of(cells)
        keys = Mapping(self.table.place(index))
        keys.add("game", Scalar(keys.place, game))
        taken = set()
        for claim in self.columns.columns[game]:
            column = self.header.formats[game].columns[claim.name]
            text = self._text(index, claim.heading, column, cells)
            # Of two columns for one key, a row fills one, or gives both the same.
            if (text or column.required) and (column.path, claim.number) not in taken:
                self._put(keys, claim, column, Scalar(self._place(index, claim.heading), text))
                taken |= {(column.path, claim.number)} if text else set()
        self._warn_of_other_games(index, game, cells)
        return Answer(
            keys,
            games.has_a_character(cells),
            "row" if games.own_game(cells) else "table" if games.game_of_its_table(cells) else None,
            self._slips.address_in(cells),
            cells.get(self.header.time.position, "") if self.header.time else "",
            self.header.is_a_form,
        )

    def _text(self, index: int, heading: Heading, column: Column, cells: Cells) -> str:
        """Return what a cell gives its key, which is nothing where it has to be left out."""
        text, place = cells.get(heading.position, ""), self._place(index, heading)
        # An earlier release printed a character called TBD, so only an import passes over that.
        may_be_empty = self.is_cautious or (self.header.is_a_form and not column.required)
        if may_be_empty and says_nothing(text):
            return ""
        if column.is_picture and "://" in text:
            message = "its pictures are on the web, so they are left out; only files are printed"
            self.report.warn(self._place(self.header.top, heading), message)
            return ""
        if self.header.is_a_form and ADDRESS.search(text):
            self.report.warn(place, "an e-mail address in this cell is left out")
            return ADDRESS.sub("", text).strip()
        if column.is_flag and self.header.is_a_form:
            return _YES_PLEASE.sub(r"\1", text)
        shown = self.table.shown.get((index, heading.position), text) if column.is_text else text
        if shown is None:
            self.report.warn(
                place,
                f"this cell holds a date or a formatted number, and is printed as {quoted(text)}; "
                "to print it as you see it, type it again with ' in front",
            )
        return shown or text

    def _put(self, keys: Mapping, claim: Claim, column: Column, cell: Scalar) -> None:
        if claim.name == "game":
            if not (self._games.named_in(cell.text) or self.header.is_a_form):
                taken = self.header.formats[keys.text("game")].title
                self.report.warn(
                    cell.place, f"{quoted(cell.text)} is not one game, so {taken} is taken"
                )
            return
        is_asked = claim.certainty < Certainty.KEY
        # An earlier release passed over such a column, so a mistake in it cannot stop the file.
        is_beside_keys = is_asked and self.header.keys_suffice and not self.is_cautious
        was_unread = column.is_newer or is_beside_keys
        cell.place = cell.place._replace(lenient=was_unread)
        value = value_of(cell, column, ";," if self._splits_at_commas(claim, cell.text) else ";")
        if was_unread and cell.text and not column.accepts(value):
            self.report.warn(
                cell.place, f"this is no value for {column.path[-1]}, so it is left out"
            )
        else:
            put(keys, column.path, value, " " if is_a_surname(claim) else "\n")

    def _splits_at_commas(self, claim: Claim, text: str) -> bool:
        """People answer a question with commas, and so does a form that has boxes to tick."""
        header = self.header
        if header.options.split_commas or header.needs_questions or claim.certainty < Certainty.KEY:
            return True
        return bool(header.time) and not _OWN_SEPARATORS.search(text)

    def _warn_of_other_games(self, index: int, game: str, cells: Cells) -> None:
        columns = self.columns
        own = {claim.heading for claim in columns.columns[game]}
        games = columns.games if self.header.is_a_form else columns.columns
        others = {claim.heading for other in games for claim in columns.columns[other]} - own
        title = self.header.formats[game].title
        filled = [each for each in sorted(others) if not says_nothing(cells.get(each.position, ""))]
        # In a roster the column is at fault. In a form, someone has answered for the other game.
        if filled and self.header.is_a_form:
            unused = listed(quoted(each.typed) for each in filled)
            message = f"this is a {title} character, so its answers under {unused} are left out"
            self.report.warn(self.table.place(index), message)
            return
        for heading in filled:
            message = f"a {title} character has no use for this column, so it is left out"
            self.report.warn(self._place(self.header.top, heading), message)

    def _place(self, index: int, heading: Heading) -> Place:
        return self.table.place(index, heading.position, heading.typed)


def _filled(row: Row) -> Cells:
    return {position: cell.strip() for position, cell in enumerate(row) if cell.strip()}
