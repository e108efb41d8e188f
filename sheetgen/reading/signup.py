"""A sign-up form's export has a question in its header where a roster has a key."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.core.words import listed, quoted, some_of
from sheetgen.reading.columns import ColumnName, Header, Heading, RosterFormat
from sheetgen.reading.header import chosen_names, headers_of, headings_in
from sheetgen.reading.questions import asked_for, stat_mentioned
from sheetgen.reading.read_options import ReadOptions, bare_words
from sheetgen.reading.tables import HEADER_ROWS, Row, Table

_MOST_HEADERS_NAMED = 40

_Columns = dict[Heading, ColumnName]


@dataclass
class Questions:
    row: Row
    formats: dict[str, RosterFormat]
    options: ReadOptions

    @cached_property
    def headings(self) -> list[Heading]:
        return [each for each in headings_in(self.row) if self.options.key_for(each.typed) != ""]

    @cached_property
    def columns(self) -> dict[str, _Columns]:
        return {game: self._columns_of(format) for game, format in self.formats.items()}

    @cached_property
    def lacking(self) -> dict[str, list[str]]:
        return {
            game: format.lacks(column.name for column in self.columns[game].values())
            for game, format in self.formats.items()
        }

    @cached_property
    def games(self) -> list[str]:
        """It is for those games that it has every needed question for, or else has most for."""
        complete = [game for game, keys in self.lacking.items() if not keys]
        return complete or [max(self.formats, key=self.required_found)]

    @property
    def score(self) -> int:
        """Count the different columns that it asks for, in the game that it suits best."""
        return max(len(set(columns.values())) for columns in self.columns.values())

    @property
    def has_a_question(self) -> bool:
        """A question is known by its wording, and not by its key or by --column."""
        return any(
            self.options.key_for(heading.typed) is None
            and not self.formats[game].name_of(heading.typed)
            for game in self.games
            for heading in self.columns[game]
        )

    def required_found(self, game: str) -> int:
        return len(self.formats[game].lacks(())) - len(self.lacking[game])

    def _columns_of(self, format: RosterFormat) -> _Columns:
        found = chosen_names(self.headings, format, self.options)
        for match in (asked_for, stat_mentioned):
            taken = {format.columns[name.name].path for name in found.values()}
            for heading in self.headings:
                is_free = heading not in found and self.options.key_for(heading.typed) is None
                name = match(heading.typed, format) if is_free else None
                if name and format.columns[name.name].path not in taken:
                    found[heading] = name
        return found


def find_questions(
    table: Table, formats: dict[str, RosterFormat], options: ReadOptions
) -> tuple[int, Questions]:
    """Find the row that asks for most, with its index. Where none asks for any, take the widest."""
    rows = [Questions(row, formats, options) for row in table.rows[:HEADER_ROWS]] or [
        Questions([], formats, options)
    ]
    return max(enumerate(rows), key=lambda each: (each[1].score, len(each[1].headings)))


def read_questions(table: Table, top: int, questions: Questions, report: Report) -> Header:
    """Say in one warning how each column is read. Raises SheetgenError where that is in doubt."""
    place = table.place(top)
    if doubts := list(dict.fromkeys(_doubts(questions))):
        raise SheetgenError(place.problem("error", *doubt) for doubt in doubts)
    used = {heading for game in questions.games for heading in questions.columns[game]}
    report.warn(place, _account(questions, used), Hint("change the reading"))
    names = {}
    for game, columns in questions.columns.items():
        in_order = sorted(columns, key=lambda heading: (columns[heading].number, heading))
        names[game] = {heading: columns[heading].name for heading in in_order if heading in used}
    return Header(top, names, is_a_form=True)


def _doubts(questions: Questions) -> Iterator[tuple[str, Hint | None]]:
    for game in questions.games:
        format = questions.formats[game]
        claims = defaultdict(list)
        for heading, name in sorted(questions.columns[game].items()):
            claims[format.columns[name.name].path, name.number].append((heading, name))
        for claimants in (each for each in claims.values() if len(each) > 1):
            key = claimants[0][1].name
            headers = tuple(heading.typed for heading, _ in claimants)
            numbers = listed(heading.position + 1 for heading, _ in claimants)
            doubt = f"columns {numbers} could each be {key}"
            is_chosen = questions.options.key_for(headers[0])
            if len(set(map(bare_words, headers))) > 1 and not is_chosen:
                yield doubt, Hint("choose a column", (key,), headers)
            else:
                yield f"{doubt}; rename or leave out one", None
        if keys := questions.lacking[game]:
            hint = Hint("missing questions", tuple(keys), headers_of(questions.row))
            yield f"no question plainly asks for {listed(keys)}", hint


def _account(questions: Questions, used: set[Heading]) -> str:
    read = []
    for heading in sorted(used):
        found = (questions.columns[game].get(heading) for game in questions.games)
        keys = dict.fromkeys(name.name for name in found if name)
        read.append(f"{quoted(heading.typed)} as {listed(keys, 'or')}")
    others = [quoted(each.typed) for each in headings_in(questions.row) if each not in used]
    account = f"this is read as a form, with its lists split at commas: {listed(read)}"
    if others:
        account += f". Left out: {some_of(others, _MOST_HEADERS_NAMED)}"
    return account
