"""This reads a roster or a form's export as a mapping for each character."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import closest, listed, quoted, some_of
from sheetgen.reading.columns import Header, RosterFormat
from sheetgen.reading.fences import unfence
from sheetgen.reading.finding import WORKBOOKS
from sheetgen.reading.header import (
    find_header,
    header_score,
    headers_of,
    headings_in,
    names_in,
    read_header,
)
from sheetgen.reading.nodes import Mapping, Node
from sheetgen.reading.read_options import ReadOptions, bare_words
from sheetgen.reading.rows import Rows
from sheetgen.reading.signup import Questions, find_questions, read_questions
from sheetgen.reading.tables import Row, Table, read_table
from sheetgen.reading.text import read_text
from sheetgen.reading.workbooks import read_workbook

_MOST_ROWS_NAMED = 12


@dataclass
class RosterReader:
    """Reads the rosters of one run. `formats` has each game's, by its name."""

    formats: dict[str, RosterFormat]
    options: ReadOptions
    needs: str = "a row of column names, with name and one column for each stat"
    _headers_seen: dict[str, str] = field(default_factory=dict)

    def read_file(self, file: Path, report: Report) -> list[Node]:
        if file.suffix.lower() in WORKBOOKS:
            return self._read_tables(read_workbook(file, report), report)
        return self.read_text(read_text(file, report), str(file), report)

    def read_text(self, text: str, file: str, report: Report) -> list[Node]:

        def keys(row: Row) -> int:
            return header_score(row, self.formats.values(), self.options)

        def foreign_keys(row: Row) -> int:
            return header_score(row, self._in_any_language.formats.values(), self.options)

        def questions(row: Row) -> int:
            return Questions(row, self.formats, self.options).score

        table = read_table(unfence(text, file, report), file, (keys, foreign_keys, questions, len))
        return self._read_tables([table], report)

    def report_unused_options(self, report: Report) -> None:
        """A --column that matched nothing is a slip, after which a column is not read as meant."""
        for typed in self.options.column:
            header = typed.rpartition("=")[0]
            if bare_words(header) not in self._headers_seen:
                meant = closest(bare_words(header), self._headers_seen)
                fix = "copy it from the roster's first row"
                if meant:
                    fix = f"did you mean {quoted(self._headers_seen[meant])}?"
                report.error(Place(), f"no roster has a column {quoted(header)}; {fix}")

    def _read_tables(self, tables: list[Table], report: Report) -> list[Node]:
        tables = [table for table in tables if any(map(any, table.rows))]
        if any(map(self._is_a_whole_roster, tables)):
            # It may well have a column `PC` of its own, or be kept beside the form that it is from.
            return self._read(tables, report, may_be_forms=False)
        foreign = self._in_any_language
        reader = foreign if foreign._fewest_in(tables) < self._fewest_in(tables) else self
        return reader._read(tables, report, not any(map(reader._is_a_whole_roster, tables)))

    @cached_property
    def _in_any_language(self) -> "RosterReader":
        formats = {game: format.in_any_language() for game, format in self.formats.items()}
        return replace(self, formats=formats)

    def _fewest_in(self, tables: list[Table]) -> float:
        tops = (
            (table, find_header(table, self.formats.values(), self.options)) for table in tables
        )
        headers = (table.rows[top] for table, top in tops if top is not None)
        return min(map(self._fewest_lacking, headers), default=math.inf)

    def _read(self, tables: list[Table], report: Report, may_be_forms: bool) -> list[Node]:
        characters: list[Node] = []
        hidden = []
        for table in tables:
            if header := self._header(table, may_be_forms, report):
                separators = ";," if header.is_a_form or self.options.split_commas else ";"
                found = list(Rows(table, header, self.formats, separators, report).characters())
                characters += found
                hidden += _hidden_parts(table, found)
            else:
                sheet = f"the sheet {quoted(table.sheet)}"
                message = f"{sheet} is left out; to be read it needs {self.needs}"
                report.warn(Place(table.file), message)
        if hidden:
            report.warn(
                Place(tables[0].file),
                f"what is hidden is printed too: {listed(hidden)}; delete it to leave it out",
            )
        return characters

    def _is_a_whole_roster(self, table: Table) -> bool:
        """Its header is one of keys, which with --column's are all that a game needs."""
        top = find_header(table, self.formats.values(), ReadOptions())
        return top is not None and self._fewest_lacking(table.rows[top]) == 0

    def _fewest_lacking(self, row: Row) -> int:
        formats = self.formats.values()
        return min(len(each.lacks(names_in(row, each, self.options))) for each in formats)

    def _header(self, table: Table, may_be_a_form: bool, report: Report) -> Header | None:
        """Return None for a workbook's sheet that has no header."""
        top = find_header(table, self.formats.values(), self.options)
        if may_be_a_form:
            row, questions = find_questions(table, self.formats, self.options)
            self._note_headers(questions.row)
            if self._is_a_form(table, questions):
                return read_questions(table, row, questions, report)
            if top is None and not table.sheet:
                message = f"this is not a roster yet: it needs {self.needs}"
                raise Place(table.file, 1).fatal(message, _hint_for(questions))
        if top is None:
            return None
        self._note_headers(table.rows[top])
        return read_header(table, top, self.formats, self.options, report)

    def _is_a_form(self, table: Table, questions: Questions) -> bool:
        found = max(map(questions.required_found, self.formats))
        lacking = min(map(len, questions.lacking.values()))
        # One of several sheets may be a list of tables or of players, and need not be read.
        if not questions.has_a_question or (table.sheet and lacking and found < 2):
            return False
        top = find_header(table, self.formats.values(), ReadOptions())
        return top is None or lacking < self._fewest_lacking(table.rows[top])

    def _note_headers(self, row: Row) -> None:
        if self.options.column:
            self._headers_seen |= {bare_words(each.typed): each.typed for each in headings_in(row)}


def _hint_for(questions: Questions) -> Hint | None:
    # With no header, the row is somebody's answers.
    if "@" in "".join(questions.row):
        return None
    lacking = questions.lacking[questions.games[0]]
    return Hint("missing questions", tuple(lacking), headers_of(questions.row))


def _hidden_parts(table: Table, characters: list[Mapping]) -> list[str]:
    sheet = f"the sheet {quoted(table.sheet)}"
    if table.is_hidden:
        return [sheet]
    lines = [character.place.line or 0 for character in characters]
    rows = [str(line) for line in lines if line - 1 in table.hidden_rows]
    if not rows:
        return []
    named = f"{'row' if len(rows) == 1 else 'rows'} {some_of(rows, _MOST_ROWS_NAMED)}"
    return [f"{named} of {sheet}" if table.sheet else named]
