"""This reads a roster or a form's export, from a CSV file or from the sheets of a workbook."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import closest, listed, quoted, some_of
from sheetgen.reading.column_map import ColumnMap
from sheetgen.reading.columns import Formats, RosterFormat
from sheetgen.reading.fences import unfence
from sheetgen.reading.finding import WORKBOOKS
from sheetgen.reading.header import Certainty, Header, find_header
from sheetgen.reading.nodes import Mapping, Node
from sheetgen.reading.read_options import ReadOptions, bare_words
from sheetgen.reading.rows import Answer, Rows
from sheetgen.reading.second_answers import replaced_answers
from sheetgen.reading.tables import Row, Table, read_table
from sheetgen.reading.text import read_text
from sheetgen.reading.workbooks import read_workbook

_MOST_ROWS_NAMED = 12


@dataclass
class RosterReader:
    """It reads the rosters of one run."""

    formats: Formats
    options: ReadOptions
    # What is read will be kept in files. So whatever may be about the player is left out.
    is_cautious: bool = False
    default_game: str | None = None
    needs: str = "a row of column names, with name and one column for each stat"
    # This gives the format of another game that a row names, if it is one.
    format_named: Callable[[str, Place, Report], RosterFormat | None] = lambda *_: None
    # A front can show these, also after an error.
    tables_read: list[tuple[Table, ColumnMap | None]] = field(default_factory=list)
    _headers_seen: dict[str, str] = field(default_factory=dict)

    def read_file(self, file: Path, report: Report) -> list[Answer]:
        if file.suffix.lower() in WORKBOOKS:
            return self._read_tables(read_workbook(file, report), report)
        return self.read_text(read_text(file, report), str(file), report)

    def read_text(self, text: str, file: str, report: Report) -> list[Answer]:

        def score(rows: list[Row]) -> tuple[int, int]:
            header = self._header(rows)
            return header.score if header else 0, max(map(len, rows), default=0)

        return self._read_tables([read_table(unfence(text, file, report), file, score)], report)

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

    def _read_tables(self, tables: list[Table], report: Report) -> list[Answer]:
        tables = [table for table in tables if any(map(any, table.rows))]
        headers = _worth_reading([self._with_its_games(table, report) for table in tables])
        answers: list[Answer] = []
        hidden = []
        for table, header in zip(tables, headers, strict=True):
            if header:
                for heading in header.headings:
                    self._headers_seen[bare_words(heading.typed)] = heading.typed
                rows = Rows(table, header, self.is_cautious, self.default_game, report)
                self.tables_read.append((table, rows.columns))
                found = list(rows.answers())
                answers += found
                hidden += _hidden_parts(table, found)
            elif table.sheet:
                sheet = f"the sheet {quoted(table.sheet)}"
                message = f"{sheet} is left out; to be read it needs {self.needs}"
                report.warn(Place(table.file), message)
            else:
                self.tables_read.append((table, None))
                # With no header, every row is somebody's answers, so none is quoted.
                hint = Hint("missing questions", tuple(next(iter(self.formats.values())).lacks(())))
                raise Place(table.file, 1).fatal(
                    f"this is not a roster yet: it needs {self.needs}", hint
                )
        if hidden:
            report.warn(
                Place(tables[0].file),
                f"what is hidden is printed too: {listed(hidden)}; delete it to leave it out",
            )
        return answers

    def _with_its_games(self, table: Table, report: Report) -> Header | None:
        """Find the header again, with the columns of the other games that the rows name."""
        header = self._header(table.rows)
        if header is None:
            return None
        claims = (claim for each in header.claims.values() for claim in each)
        formats = dict(header.formats)
        for heading in {claim.heading for claim in claims if claim.name == "game"}:
            for index, row in enumerate(table.rows[header.top + 1 :], header.top + 1):
                typed = "".join(row[heading.position : heading.position + 1]).strip()
                place = table.place(index, *heading)
                if typed not in formats and (found := self.format_named(typed, place, report)):
                    formats[typed] = found
        if formats == header.formats:
            return header
        return Header(header.top, header.row, formats, self.options)

    def _header(self, rows: list[Row]) -> Header | None:
        """A roster that is whole in English may well have a column `PC` of its own."""
        english = find_header(rows, self.formats, self.options)
        if english and english.is_complete:
            return english
        foreign = find_header(rows, self._in_any_language, self.options)
        return foreign if _required_found(foreign) > _required_found(english) else english

    @cached_property
    def _in_any_language(self) -> Formats:
        return {game: format.in_any_language() for game, format in self.formats.items()}


def characters_in(answers: Sequence[Answer], report: Report) -> list[Node]:
    """Return each row's keys, to print. A row that has had its error here has none."""
    if answers and not any(each.has_a_character or each.error for each in answers):
        place = Place(answers[0].keys.place.file)
        raise place.fatal("no row of this file has a character", Hint("deal pregens"))
    for earlier, later in replaced_answers(answers):
        message = f"{later.keys.place.cell} is a later answer from the same person"
        report.warn(earlier.keys.place, f"{message}, and both are printed", Hint("keep the later"))
    for answer in answers:
        if answer.error:
            report.extend([answer.error])
        elif not answer.has_a_character:
            message = "this row has no character; give it a name and stats"
            report.error(answer.keys.place, message, Hint("deal pregens"))
    return [each.keys if each.has_a_character else Mapping(each.keys.place) for each in answers]


def _required_found(header: Header | None, least: Certainty = Certainty.MENTIONED) -> int:
    return max(header.required_found(game, least) for game in header.formats) if header else -1


def _worth_reading(headers: list[Header | None]) -> list[Header | None]:
    """A workbook may have a list of tables beside its roster, or the form that that is from."""
    has_a_roster = any(header and header.keys_suffice for header in headers)
    least = Certainty.KEY if has_a_roster else Certainty.MENTIONED
    found = [_required_found(header, least) for header in headers]
    # Two of the columns that a game needs make a roster, though perhaps one with mistakes.
    enough = min(max(found, default=0), 2)
    return [
        header if count >= enough else None for header, count in zip(headers, found, strict=True)
    ]


def _hidden_parts(table: Table, answers: list[Answer]) -> list[str]:
    sheet = f"the sheet {quoted(table.sheet)}"
    if table.is_hidden:
        return [sheet]
    lines = [answer.keys.place.line or 0 for answer in answers]
    rows = [str(line) for line in lines if line - 1 in table.hidden_rows]
    if not rows:
        return []
    named = f"{'row' if len(rows) == 1 else 'rows'} {some_of(rows, _MOST_ROWS_NAMED)}"
    return [f"{named} of {sheet}" if table.sheet else named]
