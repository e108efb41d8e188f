"""Turn each row of a form into one person's answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.core.seating import table_key
from sheetgen.core.words import listed, quoted
from sheetgen.importing.forms.claims import sound_claims
from sheetgen.importing.forms.slips import address_column, slipped_rows
from sheetgen.reading.nodes import Mapping, Scalar
from sheetgen.reading.rosters.cells import entries_of
from sheetgen.reading.rosters.column_map import Cells, ColumnMap
from sheetgen.reading.rosters.header import KEY, Header
from sheetgen.reading.rosters.privacy import ADDRESS, TIME_CELL, is_a_telltale
from sheetgen.reading.rosters.rows import RowReader, cell_past_the_end, rows_below

# These are answers that say nothing. `Na` is a name.
_NOTHING = re.compile(r"(?i:n/a|n\.a\.?|none|tb[acd]|any(where)?|no preference)|NA|na|[-–—?]+")
_ASKS_FOR_A_PREGEN = re.compile(r"(?i)\bpre-?gen|surprise me|don.t have|\Ano character|\byet\W*\Z")
_YES_PLEASE = re.compile(r"(?is)\A(yes|no)\b.*")
_OWN_SEPARATORS = re.compile(r"[;\n]|: ")
_ADDRESS_IN_A_TEXT = re.compile(
    rf"[ ,;]*(?:[<(\[](?:mailto:)?{ADDRESS.pattern}[>)\]]|(?:mailto:)?{ADDRESS.pattern})"
)
_ID = re.compile(r"(?i)#|(submission |response )?id")


class Answer(NamedTuple):
    """Holds one row. The last three only serve to tell whose it is, and reach no file."""

    keys: Mapping
    has_a_character: bool
    game_is_from: Literal["row", "table"] | None
    address: str
    time: str
    id: str


@dataclass
class Form:
    """Reads one table. Of a roster whose headings are all keys, nothing is held back."""

    header: Header
    report: Report

    def __post_init__(self) -> None:
        header = self.header
        rows = rows_below(header, self.report)
        has_questions = any("?" in heading.typed for heading in header.unchosen)
        reads_a_question = any(claim.certainty < KEY for claim in header.all_claims)
        holds_answers = any(
            is_a_telltale(cell) for cells in rows.values() for cell in cells.values()
        )
        self._is_a_form = has_questions or reads_a_question or holds_answers
        # These are the errors of rows that cannot be read, which stop no other row.
        self.errors = slipped_rows(header, rows) if self._is_a_form else {}
        for index, cells in rows.items():
            if error := cell_past_the_end(header, index, cells):
                self.errors[index] = error
        self._rows = {
            index: {at: cell for at, cell in cells.items() if not _NOTHING.fullmatch(cell)}
            for index, cells in rows.items()
            if index not in self.errors
        }
        sound = self._rows.values()
        claims = {
            game: sound_claims(header, game, sound, self._is_a_form) for game in header.formats
        }
        self.columns = ColumnMap(header, claims, sound)
        self._reader = RowReader(self.columns, self.report)

    def answers(self, default_game: str | None) -> Iterator[Answer]:
        """Raise SheetgenError if the columns do not give what the rows need."""
        fallback = default_game or self.columns.games[0]
        games = {index: self._game_of(cells, fallback) for index, cells in self._rows.items()}
        self._check_columns([games[at][0] for at in games if self._has_a_character(self._rows[at])])
        addresses = address_column(self.header, self._rows)
        ids = next((at for at, typed in self.header.headings if _ID.fullmatch(typed)), -1)
        for index, cells in self._rows.items():
            game, game_is_from = games[index]
            printable = self._cleaned(index, cells, game) if self._is_a_form else cells
            yield Answer(
                self._reader.keys(index, printable, game),
                self._has_a_character(cells),
                game_is_from,
                address="" if addresses is None else cells.get(addresses, "").casefold(),
                time=cells.get(self._time_column, ""),
                id=cells.get(ids, ""),
            )

    def _check_columns(self, needed: list[str]) -> None:
        columns = self.columns
        if not self._is_a_form:
            columns.report_unknown(self.report)
        columns.check(dict.fromkeys(needed), self.report)
        if not needed and ["player"] not in columns.read.values():
            raise SheetgenError([columns.missing("a list of players", ["player"])])
        if self._is_a_form:
            place = self.header.table.place(self.header.top)
            self.report.warn(place, _as_a_table(columns), Hint("change the reading"))

    def _has_a_character(self, cells: Cells) -> bool:
        name = self._reader.cell(cells, "name")
        is_named = name and not _ASKS_FOR_A_PREGEN.search(name)
        return bool(is_named or self._reader.game_of_its_stats(cells))

    def _game_of(self, cells: Cells, fallback: str) -> tuple[str, Literal["row", "table"] | None]:
        """Return a row's game, and what tells it."""
        if game := self._reader.own_game(cells):
            return game, "row"
        table = self._reader.cell(cells, "table")
        if game := self._reader.game_named_in(table):
            return game, "table"
        if table and (played := self._games_by_table[table_key(table)]):
            return played.most_common(1)[0][0], "table"
        return fallback, None

    @cached_property
    def _games_by_table(self) -> dict[object, Counter[str]]:
        played: dict[object, Counter[str]] = defaultdict(Counter)
        for cells in self._rows.values():
            if game := self._reader.own_game(cells):
                played[table_key(self._reader.cell(cells, "table"))][game] += 1
        return played

    @cached_property
    def _time_column(self) -> int:
        """Return the position of an answer's time, or -1. Jotform may give only its day."""
        named = (at for at, typed in self.header.headings if "submi" in typed.lower())
        first: Cells = next(iter(self._rows.values()))
        times = (at for at, cell in first.items() if TIME_CELL.fullmatch(cell))
        return next(times, next(named, -1))

    def _cleaned(self, index: int, cells: Cells, game: str) -> Cells:
        """Write a row's answers as a roster would have them, and with no address."""
        cleaned = dict(cells)
        for heading, name, _, certainty in self.columns.columns[game]:
            column = self.header.formats[game].columns[name]
            place = self.header.table.place(index, *heading)
            text = cleaned.pop(heading.position, "")
            if ADDRESS.search(text) and not column.is_picture:
                self.report.warn(place, "an e-mail address in this cell is left out")
                text = _ADDRESS_IN_A_TEXT.sub("", text).strip(" ,;-–")
            if column.is_flag:
                text = _YES_PLEASE.sub(r"\1", text)
            # People answer a question with commas, and so does a form that has boxes to tick.
            if column.is_list and (certainty < KEY or not _OWN_SEPARATORS.search(text)):
                text = "\n".join(entries_of(Scalar(place, text), column, at_commas=True))
            if text and name != "game":  # `Either is fine` is a fair answer.
                cleaned[heading.position] = text
        return cleaned


def _as_a_table(columns: ColumnMap) -> str:
    """Say how each column is read."""
    shown = [("Column", "Key")]
    for heading in columns.header.headings:
        keys = columns.read.get(heading, ["(left out)"])
        shown.append((quoted(heading.typed), listed(keys, "or")))
    width = max(len(column) for column, _ in shown)
    lines = [f"  {column:{width}}  {key}" for column, key in shown]
    return "\n".join(["the columns are read like this:", *lines])
