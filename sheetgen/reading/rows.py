"""This turns the rows under a header into one mapping for each character."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheetgen.core import limits
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import fold, listed, quoted, split_outside_brackets
from sheetgen.reading.columns import Column, Header, Heading, RosterFormat
from sheetgen.reading.header import headers_of, headings_in
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, check_length
from sheetgen.reading.tables import Table
from sheetgen.reading.totals import is_total


@dataclass
class Rows:
    """Each row of a table is read by the columns of its game."""

    table: Table
    header: Header
    formats: dict[str, RosterFormat]
    separators: str  # Between the entries of a list, besides line breaks.
    report: Report

    def __post_init__(self) -> None:
        self.top, self.names = self.header.top, self.header.names
        self.headings = {heading for names in self.names.values() for heading in names}

    def characters(self) -> Iterator[Mapping]:
        """A row's mapping is empty where the row had an error and could not be read."""
        header = self.table.rows[self.top]
        unnamed = {position for position, cell in enumerate(header) if not cell.strip()}
        # What has slipped out of a column that is left out may be private.
        may_quote = len(self.headings) == len(headings_in(header))
        for index in self._rows_in_use():
            row = self.table.rows[index]
            cells = {position: cell.strip() for position, cell in enumerate(row) if cell.strip()}
            last = max(cells)
            if last >= len(header):
                self.report.error(
                    self.table.place(index, last),
                    f"{quoted(cells[last]) if may_quote else 'this cell'} is past the last column; "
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

    def _character(self, index: int, cells: dict[int, str]) -> Mapping:
        character = Mapping(self.table.place(index))
        game = self._game(cells)
        format, names = self.formats[game], self.names[game]
        if missing := format.lacks(names.values()):
            self.report.error(
                self.table.place(self.top),
                f"a {format.title} roster needs a column for {listed(missing)}; add it here",
                Hint("missing columns", tuple(missing), headers_of(self.table.rows[self.top])),
            )
            return character
        if not self._game_cell(cells):
            character.add("game", Scalar(character.place, game))
        for heading, name in names.items():
            column = format.columns[name]
            text = cells.get(heading.position, "")
            if (text or column.required) and (cell := self._cell(index, heading, column, text)):
                _put(character, column, cell, self.separators)
        for heading in sorted(self.headings - names.keys()):
            if heading.position in cells:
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
        for heading, name in next(iter(self.names.values())).items():
            if name == "game":
                return cells.get(heading.position, "")
        return ""

    def _game(self, cells: dict[int, str]) -> str:
        """Take the game that the row names, else the one whose signature columns it fills."""
        named = fold(self._game_cell(cells))
        if named in self.formats:
            return named

        def evidence(game: str) -> tuple[int, int]:
            signature = self.formats[game].signature
            present = [heading for heading, name in self.names[game].items() if name in signature]
            filled = [heading for heading in present if heading.position in cells]
            return len(filled), len(present)

        return max(self.formats, key=evidence)


def _put(character: Mapping, column: Column, cell: Scalar, separators: str) -> None:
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
        earlier.items += _entries(cell, column, separators)
    elif column.is_list:
        parent.add(name, Sequence(cell.place, _entries(cell, column, separators)))
    elif isinstance(earlier, Scalar):  # Free text that runs over numbered columns.
        earlier.text += f"\n{cell.text}"
    else:
        parent.add(name, cell)


def _entries(cell: Scalar, column: Column, separators: str) -> list[Node]:
    check_length(sum(map(cell.text.count, f"{separators}\n")), cell, cell.place)
    texts: list[str] = []
    for line in cell.text.split("\n"):
        for part in split_outside_brackets(line, ";"):
            first, *others = split_outside_brackets(part, separators) or [""]
            texts.append(first)
            for phrase in others:
                if column.is_a_tag and column.is_a_tag(phrase):
                    texts[-1] += f", {phrase}"
                else:
                    texts.append(phrase)
    return [_entry(text, cell.place) for text in texts if text]


def _entry(text: str, place: Place) -> Node:
    """`Sly: Very` means here what it does in YAML."""
    name, colon, note = text.partition(": ")
    if not (colon and name.strip()):
        return Scalar(place, text)
    return Mapping(place, [(Scalar(place, name), Scalar(place, note))])
