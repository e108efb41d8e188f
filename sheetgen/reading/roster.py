"""Rows under a header, to one mapping for each character."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sheetgen.problems import Place, Report
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, check_length
from sheetgen.reading.tables import HEADER_ROWS, Row, Table
from sheetgen.words import closest, fold, listed, quoted, split_outside_brackets

_NUMBERED = re.compile(r"(trait|item|inventory)s?_?#?([0-9]{1,3})")
_ALIASES = {
    "character": "name",
    "character_name": "name",
    "player_name": "player",
    "trait": "traits",
    "item": "inventory",
    "items": "inventory",
}


class Column(NamedTuple):
    """Where a column's cells go in a character, and whether each holds a list."""

    path: tuple[str, ...]
    is_list: bool = False
    needed: bool = False


class Heading(NamedTuple):
    position: int
    typed: str
    name: str
    number: int  # 2 for "trait 2"


@dataclass
class Roster:
    """`games` gives each game's columns by name. A row is read by the columns of its game."""

    file: str
    games: dict[str, dict[str, Column]]
    report: Report

    def header_score(self, row: Row) -> int:
        names = {heading.name for heading in _headings(row)}
        return max(len(names & columns.keys()) for columns in self.games.values())

    def characters(self, tables: list[Table]) -> list[Node]:
        found: list[Node] = []
        for table in tables:
            scores = [self.header_score(row) for row in table.rows[:HEADER_ROWS]]
            if max(scores, default=0) >= 2:
                found += self._rows(table, scores.index(max(scores)))
            elif any(map(any, table.rows)):
                mend = "it needs a row of column names, with name and one column for each stat"
                if table.sheet:
                    message = f"the sheet {quoted(table.sheet)} is left out; to be read {mend}"
                    self.report.warn(Place(self.file), message)
                else:
                    raise Place(self.file, 1).refusal(f"this is not a roster yet: {mend}")
        return found

    def _place(self, table: Table, row: int, index: int | None = None, typed: str = "") -> Place:
        words = [f"sheet {quoted(table.sheet)}"] if table.sheet else []
        words.append(f"row {row + 1}")
        if index is not None:
            words.append(f"column {quoted(typed) if typed else index + 1}")
        return Place(self.file, row + 1, (index or 0) + 1, ", ".join(words))

    def _rows(self, table: Table, top: int) -> Iterator[Node]:
        header = table.rows[top]
        headings = self._checked(table, top)
        unnamed = {index for index, cell in enumerate(header) if not cell.strip()}
        for number, row in enumerate(table.rows[top + 1 :], top + 1):
            filled = {index: cell.strip() for index, cell in enumerate(row) if cell.strip()}
            if not filled or row == header:
                continue
            if max(filled) >= len(header):
                self.report.error(
                    self._place(table, number, max(filled)),
                    f"{quoted(filled[max(filled)])} is past the last column; "
                    'a cell with a separator in it needs "quotes" around it',
                )
                yield Mapping(self._place(table, number))
                continue
            for index in sorted(unnamed & filled.keys()):
                unnamed.remove(index)
                message = "this column has no name in the header, so it is left out"
                self.report.warn(self._place(table, number, index), message)
            cells = {h: filled.get(h.position, "") for h in headings}
            yield self._character(table, top, number, cells)

    def _checked(self, table: Table, top: int) -> list[Heading]:
        headings = _headings(table.rows[top])
        names = {heading.name for heading in headings}
        present = [columns for columns in self.games.values() if names & _stats(columns)]
        ours = {name for columns in self.games.values() for name in columns}
        likely = sorted({name for columns in present for name in columns} or ours)
        kept: dict[tuple[str, int], Heading] = {}
        for heading in headings:
            place = self._place(table, top, heading.position, heading.typed)
            if heading.name in ours:
                first = kept.setdefault((heading.name, heading.number), heading)
                if first is not heading:
                    message = f"column {first.position + 1} is the same; rename or delete one"
                    self.report.error(place, message)
            elif match := _near_miss(heading.name, [name for name in likely if name not in names]):
                mend = f'did you mean "{match}"? If it is your own, give it another name'
                self.report.error(place, f"unknown column; {mend}")
                if match in ours:  # So that its cells get checked too.
                    kept.setdefault((match, 0), heading._replace(name=match))
            else:
                self.report.warn(place, "sheetgen has no use for this column, so it is left out")
        return sorted(kept.values(), key=lambda heading: heading.number)

    def _character(self, table: Table, top: int, row: int, cells: dict[Heading, str]) -> Mapping:
        character = Mapping(self._place(table, row))
        game = self._game(cells)
        columns = self.games[game]
        there = {columns[heading.name].path for heading in cells if heading.name in columns}
        if missing := {c.path[-1]: c for c in columns.values() if c.needed and c.path not in there}:
            message = f"a {game.title()} roster needs a column for {listed(missing)}; add it here"
            self.report.error(self._place(table, top), message)
            return character
        if not any(heading.name == "game" and text for heading, text in cells.items()):
            character.add("game", Scalar(character.place, game))
        for heading, text in cells.items():
            column = columns.get(heading.name)
            if column and (text or column.needed):
                place = self._place(table, row, heading.position, heading.typed)
                _put(character, column, Scalar(place, text))
            elif text:
                message = (
                    f"a {game.title()} character has no use for this column, so it is left out"
                )
                self.report.warn(self._place(table, top, heading.position, heading.typed), message)
        return character

    def _game(self, cells: dict[Heading, str]) -> str:
        texts = {heading.name: text for heading, text in cells.items()}
        if (named := fold(texts.get("game", ""))) in self.games:
            return named

        def evidence(game: str) -> tuple[int, int]:
            stats = _stats(self.games[game]) & texts.keys()
            return sum(bool(texts[stat]) for stat in stats), len(stats)

        return max(self.games, key=evidence)


def _stats(columns: dict[str, Column]) -> set[str]:
    return {name for name, column in columns.items() if column.path[0] == "stats"}


def _headings(row: Row) -> list[Heading]:
    headings = []
    for index, cell in enumerate(row[:1000]):
        if name := fold(cell.strip(" :*")):
            numbered = _NUMBERED.fullmatch(name)
            name, number = (numbered[1], int(numbered[2]) + 1) if numbered else (name, 0)
            headings.append(Heading(index, cell.strip(), _ALIASES.get(name, name), number))
    return headings


def _near_miss(name: str, known: list[str]) -> str | None:
    if numbered := re.fullmatch(r"(\D+?)_?([0-9]+)", name):
        match = closest(numbered[1], ["trait", "item"], 0.75)
        return match and f"{match} {numbered[2]}"
    # "player email" is another column, not a misspelling of "player".
    return closest(name, [word for word in known if abs(len(word) - len(name)) < 3], 0.78)


def _put(character: Mapping, column: Column, cell: Scalar) -> None:
    *groups, name = column.path
    for group in groups:
        if not isinstance(inner := character.get(group), Mapping):
            character.add(group, inner := Mapping(character.place))
        character = inner
    earlier = character.get(name)
    if column.is_list:
        if not isinstance(earlier, Sequence):
            character.add(name, earlier := Sequence(cell.place))
        check_length(cell.text.count(";") + cell.text.count("\n"), cell, cell.place)
        for line in cell.text.split("\n"):
            earlier.items += (_entry(e, cell.place) for e in split_outside_brackets(line, ";"))
    elif isinstance(earlier, Scalar):  # Free text that runs over numbered columns.
        earlier.text += f"\n{cell.text}"
    else:
        character.add(name, cell)


def _entry(text: str, place: Place) -> Node:
    name, colon, note = text.partition(": ")
    if not (colon and name.strip()):
        return Scalar(place, text)
    return Mapping(place, [(Scalar(place, name), Scalar(place, note))])
