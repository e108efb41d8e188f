"""Read the rosters of a run, from CSV files or from the sheets of workbooks."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from sheetgen.core.files.finding import WORKBOOKS
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import Texts, did_you_mean, quoted, some_of
from sheetgen.reading.fences import unfence
from sheetgen.reading.nodes import Mapping, Nodes
from sheetgen.reading.rosters.column_map import ColumnMap
from sheetgen.reading.rosters.columns import Formats, RosterFormat
from sheetgen.reading.rosters.header import KEY, Header
from sheetgen.reading.rosters.privacy import is_a_telltale
from sheetgen.reading.rosters.read_options import ReadOptions, bare_words
from sheetgen.reading.rosters.rows import RowReader, cell_past_the_end, rows_below
from sheetgen.reading.tables import HEADER_ROWS, Table, read_table
from sheetgen.reading.text import clean_text
from sheetgen.reading.workbooks import read_workbook

_NEEDS = "a row of column names, with name and one column for each stat"
_MOST_ROWS_NAMED = 12


@dataclass
class RosterReader:
    """Reads one run's rosters, and notes their headings, to tell a --column that matched none."""

    header_type: ClassVar[type[Header]] = Header

    formats: Formats
    options: ReadOptions
    # Gives the format of another game that a row names, if it is one.
    format_named: Callable[[str, Place, Report], RosterFormat | None]
    headings_seen: Texts = field(default_factory=dict)

    def characters(self, data: bytes, file: Path, report: Report) -> Nodes:
        """Return each row's keys, to print. A row that has had its error here has none."""
        tables = self.tables(data, file, report)
        headers = self.headers(tables, report)
        for header in headers:
            left_out = {each.position for each in header.headings if header.chosen_key(each) == ""}
            _refuse_answers(header.table, header.top + 1, left_out)
        if not headers:
            for table in tables:
                _refuse_answers(table, 0, ())
        self.report_the_rest(tables, headers, report)
        return [keys for header in headers for keys in _characters_below(header, report)]

    def tables(self, data: bytes, file: Path, report: Report) -> list[Table]:
        place = Place(file)
        if file.suffix.lower() in WORKBOOKS:
            return read_workbook(data, place, report)

        def score(table: Table) -> int:
            header = self._header(table)
            return header.score if header else 0

        text = unfence(clean_text(data, place, report), file, report)
        table = read_table(text, str(file), score)
        return [table] if any(table.rows) else []

    def headers(self, tables: list[Table], report: Report) -> list[Header]:
        """Return the header of each table that is worth reading."""
        candidates = filter(None, map(self._header, tables))
        found = [self._with_its_games(header, report) for header in candidates]
        for header in found:
            for each in header.headings:
                for name in (each.typed, header.label(each)):
                    self.headings_seen[bare_words(name)] = name
        # A workbook may have a list of tables beside its roster, or a draft of that.
        certainty = KEY if any(header.is_complete(KEY) for header in found) else 0
        most = max((header.most_required(certainty) for header in found), default=0)
        # Two of the columns that a game needs make a roster, though perhaps one with mistakes.
        return [header for header in found if header.most_required(certainty) >= min(most, 2)]

    def report_the_rest(self, tables: list[Table], headers: list[Header], report: Report) -> None:
        """Warn of the sheets that are left out or hidden. Raise SheetgenError if none is read."""
        if tables and not headers:
            # With no header, every row may be somebody's own, so none is quoted.
            keys = next(iter(self.formats.values())).lacks(())
            raise Place(tables[0].file, 1).fatal(
                f"this is not a roster yet: it needs {_NEEDS}", Hint("missing columns", tuple(keys))
            )
        read = [header.table for header in headers]
        for table in tables:
            if table not in read:
                report.warn(
                    Place(table.file),
                    f"the sheet {quoted(table.sheet)} is left out; it needs {_NEEDS}",
                )
        for header in headers:
            _warn_of_what_is_hidden(header, report)

    def report_unused_options(self, report: Report) -> None:
        """Report a --column that matched nothing, after which a column is not read as meant."""
        for typed in self.options.column:
            heading = typed.rpartition("=")[0]
            if bare_words(heading) not in self.headings_seen:
                meant = did_you_mean(heading, self.headings_seen.values())
                fix = meant or "copy it from the roster's first row"
                report.error(Place(), f"no roster has a column {quoted(heading)}; {fix}")

    def _with_its_games(self, header: Header, report: Report) -> Header:
        """Add the columns of the other games that the rows name."""
        formats = dict(header.formats)
        for heading in {claim.heading for claim in header.all_claims if claim.name == "game"}:
            for index, row in header.body():
                typed = row[heading.position].strip() if heading.position < len(row) else ""
                place = header.table.place(index, *heading)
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
        return max(filter(None, (english, foreign)), key=Header.most_required, default=None)

    def _best_header(self, table: Table, formats: Formats) -> Header | None:
        """Find the row that is most like a header, past any titles and empty rows."""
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
        keys = Mapping(header.table.place(index))
        if error := cell_past_the_end(header, index, cells):
            report.extend([error])
        elif reader.cell(cells, "name") or reader.game_of_its_stats(cells):
            keys = reader.keys(index, cells, games[index])
        else:
            report.error(
                keys.place,
                "this row has no character; give it a name and stats",
                Hint("deal pregens"),
            )
        yield keys


def _refuse_answers(table: Table, start: int, left_out: Collection[int]) -> None:
    """Raise SheetgenError for people's answers, unless the columns that show it are left out."""
    for index, row in enumerate(table.rows[start:], start):
        for position, cell in enumerate(row):
            if position not in left_out and is_a_telltale(cell):
                raise table.place(index, position).fatal(
                    "this is an e-mail address or a time, so the file holds people's "
                    "answers, which may be private and are not printed as they are",
                    Hint("import answers"),
                )


def _warn_of_what_is_hidden(header: Header, report: Report) -> None:
    table = header.table
    rows = [index + 1 for index, row in header.body() if row and index in table.hidden_rows]
    if table.is_hidden or rows:
        what = "this sheet" if table.is_hidden else f"row {some_of(rows, _MOST_ROWS_NAMED)}"
        message = f"what is hidden is printed too: {what}; delete it to leave it out"
        report.warn(table.place(header.top), message)
