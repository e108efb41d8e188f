"""Rows under a header, to one mapping for each character."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import fold, listed, quoted, some_of, split_outside_brackets
from sheetgen.reading.columns import Column, Heading, RosterFormat, standard_heading
from sheetgen.reading.header import find_header, read_header
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, check_length
from sheetgen.reading.tables import Table
from sheetgen.reading.totals import is_total

_NEEDS_A_HEADER = "it needs a row of column names, with name and one column for each stat"
_MOST_ROWS_NAMED = 12


def read_roster(
    tables: list[Table], formats: dict[str, RosterFormat], report: Report
) -> list[Node]:
    """The characters of every table that has a header. `formats` has each game's, by name."""
    characters: list[Node] = []
    hidden = []
    for table in tables:
        top = find_header(table, formats.values())
        if top is not None:
            found = list(_Roster(table, top, formats, report).characters())
            characters += found
            hidden += _hidden_parts(table, found)
        elif not any(map(any, table.rows)):
            continue
        elif table.sheet:
            message = f"the sheet {quoted(table.sheet)} is left out; to be read {_NEEDS_A_HEADER}"
            report.warn(Place(table.file), message)
        else:
            raise Place(table.file, 1).fatal(f"this is not a roster yet: {_NEEDS_A_HEADER}")
    if hidden:
        report.warn(
            Place(tables[0].file),
            f"what is hidden is printed too: {listed(hidden)}; delete it to leave it out",
        )
    return characters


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


@dataclass
class _Roster:
    """One table, whose header is `table.rows[top]`. A row is read by the columns of its game."""

    table: Table
    top: int
    formats: dict[str, RosterFormat]
    report: Report

    def __post_init__(self) -> None:
        self.words = read_header(self.table, self.top, self.formats.values(), self.report)
        self.names = {game: self._names_in(format) for game, format in self.formats.items()}

    def characters(self) -> Iterator[Mapping]:
        """A mapping for each row. It is empty where the row had an error and could not be read."""
        header = self.table.rows[self.top]
        unnamed = {position for position, cell in enumerate(header) if not cell.strip()}
        for index in self._rows_in_use():
            row = self.table.rows[index]
            cells = {position: cell.strip() for position, cell in enumerate(row) if cell.strip()}
            last = max(cells)
            if last >= len(header):
                self.report.error(
                    self.table.place(index, last),
                    f"{quoted(cells[last])} is past the last column; "
                    'a cell with a separator in it needs "quotes" around it',
                )
                yield Mapping(self.table.place(index))
                continue
            for position in sorted(unnamed & cells.keys()):
                unnamed.remove(position)
                message = "this column has no name in the header, so it is left out"
                self.report.warn(self.table.place(index, position), message)
            yield self._character(index, cells)

    def _rows_in_use(self) -> list[int]:
        rows = self.table.rows
        below = range(self.top + 1, len(rows))
        used = [n for n in below if "".join(rows[n]).strip() and rows[n] != rows[self.top]]
        if len(used) > limits.DOCUMENTS + 1:
            raise Place(self.table.file).fatal(limits.TOO_MANY_DOCUMENTS)
        if len(used) > 1 and is_total(rows[used[-1]], [rows[n] for n in used[:-1]]):
            message = "this row adds up the others, so it is left out"
            self.report.warn(self.table.place(used.pop()), message)
        return used

    def _names_in(self, format: RosterFormat) -> dict[Heading, str]:
        found = {heading: format.name_of(word) for heading, word in self.words.items()}
        return {heading: column.name for heading, column in found.items() if column}

    def _character(self, index: int, cells: dict[int, str]) -> Mapping:
        character = Mapping(self.table.place(index))
        game = self._game(cells)
        format = self.formats[game]
        columns = {heading: format.columns[name] for heading, name in self.names[game].items()}
        if missing := _missing(format, list(columns.values())):
            message = f"a {format.title} roster needs a column for {listed(missing)}; add it here"
            self.report.error(self.table.place(self.top), message)
            return character
        if not self._game_cell(cells):
            character.add("game", Scalar(character.place, game))
        for heading in self.words:
            column = columns.get(heading)
            text = cells.get(heading.position, "")
            if column and (text or column.required):
                if cell := self._cell(index, heading, column, text):
                    _put(character, column, cell)
            elif text:
                self.report.warn(
                    self.table.place(self.top, heading.position, heading.typed),
                    f"a {format.title} character has no use for this column, so it is left out",
                )
        return character

    def _cell(self, index: int, heading: Heading, column: Column, text: str) -> Scalar | None:
        place = self.table.place(index, heading.position, heading.typed)
        shown = self.table.shown.get((index, heading.position), text) if column.is_text else text
        if shown is None:
            self.report.warn(
                place,
                f"this cell holds a date or a formatted number, and is printed as {quoted(text)}; "
                "to print it as you see it, type it again with ' in front",
            )
        if column.accepts and not column.accepts(text):
            self.report.warn(place, f"this is no value for {column.path[-1]}, so it is left out")
            return None
        return Scalar(place._replace(lenient=bool(column.accepts)), shown or text)

    def _game_cell(self, cells: dict[int, str]) -> str:
        for heading, word in self.words.items():
            if standard_heading(word) == "game":
                return cells.get(heading.position, "")
        return ""

    def _game(self, cells: dict[int, str]) -> str:
        """The game that the row names, else the one whose signature columns it fills."""
        named = fold(self._game_cell(cells))
        if named in self.formats:
            return named

        def evidence(game: str) -> tuple[int, int]:
            signature = self.formats[game].signature
            present = [heading for heading, name in self.names[game].items() if name in signature]
            filled = [heading for heading in present if heading.position in cells]
            return len(filled), len(present)

        return max(self.formats, key=evidence)


def _missing(format: RosterFormat, present: list[Column]) -> list[str]:
    required = dict.fromkeys(column for column in format.columns.values() if column.required)
    return [column.path[-1] for column in required if column not in present]


def _put(character: Mapping, column: Column, cell: Scalar) -> None:
    """Add a cell to a character, at its column's path."""
    *groups, name = column.path
    parent = character
    for group in groups:
        child = parent.get(group)
        if not isinstance(child, Mapping):
            child = Mapping(character.place)
            parent.add(group, child)
        parent = child
    earlier = parent.get(name)
    if column.is_list and isinstance(earlier, Sequence):
        earlier.items += _entries(cell)
    elif column.is_list:
        parent.add(name, Sequence(cell.place, _entries(cell)))
    elif isinstance(earlier, Scalar):  # Free text that runs over numbered columns.
        earlier.text += f"\n{cell.text}"
    else:
        parent.add(name, cell)


def _entries(cell: Scalar) -> list[Node]:
    separators = cell.text.count(";") + cell.text.count("\n")
    check_length(separators, cell, cell.place)
    return [
        _entry(text, cell.place)
        for line in cell.text.split("\n")
        for text in split_outside_brackets(line, ";")
    ]


def _entry(text: str, place: Place) -> Node:
    """`Sly: Very` means here what it does in YAML."""
    name, colon, note = text.partition(": ")
    if not (colon and name.strip()):
        return Scalar(place, text)
    return Mapping(place, [(Scalar(place, name), Scalar(place, note))])
