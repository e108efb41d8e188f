"""Say what one game's roster columns mean. The reader itself knows no game."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from sheetgen.core.words import Names, Texts, fold
from sheetgen.reading.nodes import Node

_NUMBERED = re.compile(r"(\D+?)s?_?#?([0-9]{1,3})")


class Column(NamedTuple):
    """Says where a column's cells go among a character's keys, and what they hold."""

    path: Names
    is_list: bool = False
    required: bool = False
    is_text: bool = False
    is_flag: bool = False
    is_picture: bool = False
    # A mistake in such a column is an error. In any other, the cell is left out with a warning,
    # since a roster may have a column of that name for its own use, such as a time slot.
    is_essential: bool = True
    fault_in: Callable[[Node], str] = lambda _value: ""  # Why a value is none for its key.
    is_a_tag: Callable[[str], bool] = lambda _phrase: False  # From the record of a list's entries.


class ColumnName(NamedTuple):
    """Names a column: `Trait 2` is `("traits", 2)`. One with no number has -1, and sorts first."""

    name: str
    number: int = -1


@dataclass(frozen=True)
class RosterFormat:
    title: str
    columns: dict[str, Column]
    # The columns whose presence shows that a roster is for this game.
    signature: frozenset[str]
    # Other headings for a column. They are understood, but never suggested for a misspelling.
    aliases: Texts
    # The words that may be numbered, to spread one list over several columns.
    numbered: Names
    # Other languages' headings. They are looked up only for a roster that English leaves short.
    translated: Callable[[], Texts] = dict

    def in_any_language(self) -> "RosterFormat":
        foreign = {
            fold(word): key
            for word, key in self.translated().items()
            if fold(word) not in self.columns
        }
        return replace(self, aliases=foreign | self.aliases)

    def lacks(self, names: Iterable[str]) -> list[str]:
        """Return the keys that it requires, and that columns of these names do not give."""
        given = {self.columns[name].path for name in names}
        required = dict.fromkeys(each.path for each in self.columns.values() if each.required)
        return [path[-1] for path in required if path not in given]

    def may_be_spread(self, name: str) -> bool:
        return name in map(self.aliases.get, self.numbered)

    def name_of(self, heading: str) -> ColumnName | None:
        word = standard_heading(heading)
        number = -1
        found = _NUMBERED.fullmatch(word)
        if found and found[1] in self.numbered:
            word, number = found[1], int(found[2])
        name = self.aliases.get(word, word)
        return ColumnName(name, number) if name in self.columns else None


Formats = dict[str, RosterFormat]  # Each game's, by its name.


def standard_heading(heading: str) -> str:
    """Spell a heading as a key: `Beats used:` and `Beats used *` are `beats_used`."""
    return fold(heading.strip(" :*"))


def games_named(text: str, formats: Formats) -> list[str]:
    """Find the games in a heading or a cell, such as `Cairn (soulslike)`."""
    if text in formats:
        return [text]
    return [game for game in formats if re.search(naming(formats[game].title), text)]


def naming(game: str) -> str:
    """Return a pattern that finds a game's name as a whole word."""
    return rf"(?i)(?<![^\W_]){re.escape(game)}(?![^\W_])"
