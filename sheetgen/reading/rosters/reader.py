"""Read the rosters of a run, from CSV files or from the sheets of workbooks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from sheetgen.core.files.finding import WORKBOOKS
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import closest, listed, quoted, some_of
from sheetgen.reading.fences import unfence
from sheetgen.reading.nodes import Mapping, Node
from sheetgen.reading.rosters.column_map import ColumnMap
from sheetgen.reading.rosters.columns import Formats, RosterFormat
from sheetgen.reading.rosters.header import KEY, Header
from sheetgen.reading.rosters.privacy import is_a_telltale
from sheetgen.reading.rosters.read_options import ReadOptions, bare_words
from sheetgen.reading.rosters.rows import RowReader, cell_past_the_end, rows_below
from sheetgen.reading.tables import HEADER_ROWS, Row, Table, read_table
from sheetgen.reading.text import clean_text
from sheetgen.reading.workbooks import read_workbook

_NEEDS = "a row of column names, with name and one column for each stat"
_MOST_ROWS_NAMED = 12


@dataclass
class RosterReader:
    header_type: ClassVar[type[Header]] = Header

    formats: Formats
    options: ReadOptions
    # This gives the format of another game that a row names, if it is one.
    format_named: Callable[[str, Place, Report], RosterFormat | None]
    _headings_seen: dict[str, str] = field(default_factory=dict)

    def characters(self, data: bytes, file: Path, report: Report) -> list[Node]:
        """Return each row's keys, to print. A row that has had its error here has none."""
        tables = self.tables(data, file, report)
        headers = self.headers(tables, report)
        if headers:
            for header in headers:
                self._refuse_answers(header.table, header)
        else:
            for table in tables:
                self._refuse_answers(table, None)
        self.report_the_rest(tables, headers, report)
        return [keys for header in headers for keys in _characters_below(header, report)]

    def tables(self, data: bytes, file: Path, report: Report) -> list[Table]:
        place = Place(str(file))
        if file.suffix.lower() in WORKBOOKS:
            return read_workbook(data, place, report)

        def score(rows: list[Row]) -> tuple[int, int]:
            header = self._header(Table(str(file), rows))
            return header.score if header else 0, max(map(len, rows), default=0)

        text = unfence(clean_text(data, place, report), str(file), report)
        table = read_table(text, str(file), score)
        return [table] if any(table.rows) else []

    def headers(self, tables: list[Table], report: Report) -> list[Header]:
        """Return the header of each table that is worth reading."""
        found = [self._with_its_games(x, report) for x in map(self._header, tables) if x]
        for heading in (heading for header in found for heading in header.headings):
            self._headings_seen[bare_words(heading.typed)] = heading.typed
        # A workbook may have a list of tables beside its roster, or a draft of that.
        certainty = KEY if any(header.is_complete(KEY) for header in found) else 0
        counts = [_most_required(header, certainty) for header in found]
        # Two of the columns that a game needs make a roster, though perhaps one with mistakes.
        enough = min(max(counts, default=0), 2)
        return [header for header, count in zip(found, counts, strict=True) if count >= enough]

    def report_the_rest(self, tables: list[Table], headers: list[Header], report: Report) -> None:
        """Warn of the sheets that are left out or hidden. Raise SheetgenError if none is read."""
        if tables and not headers:
            # With no header, every row may be somebody's own, so none is quoted.
            keys = next(iter(self.formats.values())).lacks(())
            message = f"this is not a roster yet: it needs {_NEEDS}"
            raise Place(tables[0].file, 1).fatal(message, Hint("missing columns", tuple(keys)))
        read = [header.table for header in headers]
        for table in tables:
            if table not in read:
                message = f"the sheet {quoted(table.sheet)} is left out; it needs {_NEEDS}"
                report.warn(Place(table.file), message)
        if hidden := list(filter(None, map(_hidden_part, headers))):
            report.warn(
                Place(read[0].file),
                f"what is hidden is printed too: {listed(hidden)}; delete it to leave it out",
            )

    def report_unused_options(self, report: Report) -> None:
        """Report a --column that matched nothing, after which a column is not read as meant."""
        for typed in self.options.column:
            heading = typed.rpartition("=")[0]
            if bare_words(heading) not in self._headings_seen:
                meant = closest(bare_words(heading), self._headings_seen)
                fix = "copy it from the roster's first row"
                if meant:
                    fix = f"did you mean {quoted(self._headings_seen[meant])}?"
                report.error(Place(), f"no roster has a column {quoted(heading)}; {fix}")

    def _refuse_answers(self, table: Table, header: Header | None) -> None:
        """Raise SheetgenError for people's answers, unless what shows that is left out."""
        headings = header.headings if header else []
        left_out = {each.position for each in headings if self.options.key_for(each.typed) == ""}
        start = header.top + 1 if header else 0
        for index, row in enumerate(table.rows[start:], start):
            for position, cell in enumerate(row):
                if position not in left_out and is_a_telltale(cell):
                    raise table.place(index, position).fatal(
                        "this is an e-mail address or a time, so the file holds people's "
                        "answers, which may be private and are not printed as they are",
                        Hint("import answers"),
                    )

    def _with_its_games(self, header: Header, report: Report) -> Header:
        """Add the columns of the other games that the rows name."""
        table, formats = header.table, dict(header.formats)
        for heading in {claim.heading for claim in header.all_claims if claim.name == "game"}:
            for index, row in enumerate(table.rows[header.top + 1 :], header.top + 1):
                typed = row[heading.position].strip() if heading.position < len(row) else ""
                place = table.place(index, *heading)
                if typed not in formats and (found := self.format_named(typed, place, report)):
                    formats[typed] = found
        return replace(header, formats=formats)

    def _header(self, table: Table) -> Header | None:
        """Return the header row, trying English first."""
        # A roster that is whole in English may well have a column `PC` of its own.
        english = self._best_header(table, self.formats)
        if english and english.is_complete():
            return english
        foreign = self._best_header(table, self._in_any_language)
        return foreign if _most_required(foreign) > _most_required(english) else english

    def _best_header(self, table: Table, formats: Formats) -> Header | None:
        """Look past any titles and empty rows."""
        found = []
        for top in range(min(len(table.rows), HEADER_ROWS)):
            header = self.header_type(table, top, formats, self.options)
            if header.is_complete() and header.score > 1:
                return header
            if header.score:
                found.append(header)
        return max(found, key=lambda each: each.score, default=None)

    @cached_property
    def _in_any_language(self) -> Formats:
        return {game: format.in_any_language() for game, format in self.formats.items()}


def _characters_below(header: Header, report: Report) -> Iterator[Mapping]:
    rows = rows_below(header, report)
    columns = ColumnMap(header, header.claims, rows.values())
    reader = RowReader(columns, report)
    games = {index: reader.own_game(cells) or columns.games[0] for index, cells in rows.items()}
    columns.report_unknown(report)
    columns.check(dict.fromkeys(games.values()), report)
    for index, cells in rows.items():
        unread = Mapping(header.table.place(index))
        if error := cell_past_the_end(header, index, cells):
            report.extend([error])
            yield unread
        elif reader.cell(cells, "name") or reader.game_of_its_stats(cells):
            yield reader.keys(index, cells, games[index])
        else:
            message = "this row has no character; give it a name and stats"
            report.error(unread.place, message, Hint("deal pregens"))
            yield unread


def _most_required(header: Header | None, certainty: int = 0) -> int:
    return max(header.required_found(certainty).values()) if header else -1


def _hidden_part(header: Header) -> str:
    table = header.table
    sheet = f"the sheet {quoted(table.sheet)}"
    if table.is_hidden:
        return sheet
    below = enumerate(table.rows[header.top + 1 :], header.top + 1)
    rows = [index + 1 for index, row in below if row and index in table.hidden_rows]
    if not rows:
        return ""
    named = f"{'row' if len(rows) == 1 else 'rows'} {some_of(rows, _MOST_ROWS_NAMED)}"
    return f"{named} of {sheet}" if table.sheet else named
