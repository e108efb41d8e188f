"""This finds a table's header, and the column that each heading claims to be.

A roster has keys for headings, and a form's export has questions. One table may have both.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from sheetgen.reading.columns import ColumnName, Formats, games_named, naming, standard_heading
from sheetgen.reading.questions import asked_for, names_nothing, stat_mentioned
from sheetgen.reading.read_options import ReadOptions
from sheetgen.reading.tables import HEADER_ROWS, Row

# One known word could be a title, or a player called Grace.
_FEWEST_COLUMNS = 2
_MOST_COLUMNS = 1000
# The services that make forms head the time of an answer so.
_TIME = re.compile(r"(?i)timestamp|completion time|submi(t|tted|ssion) (at|date|time)( \(\w+\))?")
# No question looks like this: an address, a date, a number or a die.
_ANSWER = re.compile(r"(?i)\S+@\S+\.\S+|d?[0-9][0-9 :/.,-]*([ap]m.*)?")


class Heading(NamedTuple):
    position: int
    typed: str


class Certainty(IntEnum):
    """Of two headings that claim one column, the more certain gets it."""

    MENTIONED = 0
    ASKED = 1
    KEY = 2
    CHOSEN = 3


class Claim(NamedTuple):
    heading: Heading
    name: str
    number: int
    certainty: Certainty


@dataclass
class Header:
    top: int  # Its index among the rows.
    row: Row
    formats: Formats
    options: ReadOptions

    @cached_property
    def headings(self) -> list[Heading]:
        cells = enumerate(self.row[:_MOST_COLUMNS])
        return [Heading(at, cell.strip()) for at, cell in cells if standard_heading(cell)]

    @cached_property
    def unchosen(self) -> list[Heading]:
        """The user has said nothing about these."""
        return [each for each in self.headings if self.options.key_for(each.typed) is None]

    @cached_property
    def claims(self) -> dict[str, list[Claim]]:
        """Each game has its own, since a heading may mean something in only one."""
        return {
            game: [claim for each in self.headings if (claim := self._claim(each, game))]
            for game in self.formats
        }

    @cached_property
    def time(self) -> Heading | None:
        return next((each for each in self.headings if _TIME.fullmatch(each.typed)), None)

    @cached_property
    def keys_suffice(self) -> bool:
        """Earlier releases read such a header by its keys alone."""
        return any(not self.lacks(game, Certainty.KEY) for game in self.formats)

    @cached_property
    def is_complete(self) -> bool:
        return any(not self.lacks(game) for game in self.formats)

    @cached_property
    def needs_questions(self) -> bool:
        is_asked = (each.certainty < Certainty.KEY for each in self._all_claims())
        return not self.keys_suffice and any(is_asked)

    @cached_property
    def is_a_form(self) -> bool:
        has_a_question = any("?" in each.typed for each in self.unchosen)
        return bool(self.time) or has_a_question or self.needs_questions

    @cached_property
    def score(self) -> int:
        """Count the columns that it claims, in the game that it suits best. No header has any."""
        named = max(len({each.name for each in claims}) for claims in self.claims.values())
        is_chosen = any(each.certainty == Certainty.CHOSEN for each in self._all_claims())
        if self.is_complete or is_chosen:
            return named
        is_of_players = any(each.name == "player" for each in self._all_claims())
        is_enough = named + bool(self.time) >= _FEWEST_COLUMNS or is_of_players
        # Someone's answers must never be taken for a header, since messages quote that.
        has_answers = any(_ANSWER.fullmatch(each.typed) for each in self.headings)
        return named if is_enough and not has_answers else 0

    def lacks(self, game: str, least: Certainty = Certainty.MENTIONED) -> list[str]:
        names = (each.name for each in self.claims[game] if each.certainty >= least)
        return self.formats[game].lacks(names)

    def required_found(self, game: str, least: Certainty = Certainty.MENTIONED) -> int:
        return len(self.formats[game].lacks(())) - len(self.lacks(game, least))

    def _all_claims(self) -> Iterable[Claim]:
        return (claim for claims in self.claims.values() for claim in claims)

    def _claim(self, heading: Heading, game: str) -> Claim | None:
        format = self.formats[game]
        chosen = self.options.key_for(heading.typed)
        if chosen is not None:
            name, certainty = format.name_of(chosen), Certainty.CHOSEN
        elif name := format.name_of(heading.typed):
            certainty = Certainty.KEY
        else:
            name, certainty = self._by_its_wording(heading.typed, game)
        if name is None:
            return None
        # Several questions may each add to one list, and are then read in turn.
        if certainty != Certainty.KEY and name.number < 0 and format.may_be_spread(name.name):
            name = name._replace(number=heading.position)
        return Claim(heading, *name, certainty)

    def _by_its_wording(self, question: str, game: str) -> tuple[ColumnName | None, Certainty]:
        format = self.formats[game]
        # Microsoft Forms numbers a question that comes again.
        if question[-1].isdigit() and question[:-1] in self.row:
            question = question[:-1]
        games = games_named(question, self.formats)
        for each in games:
            question = re.sub(naming(self.formats[each].title), "", question)
        if games and game not in games:
            return None, Certainty.ASKED
        if len(games) > 1 and names_nothing(question):  # `Rollbard or Cairn?`
            return format.name_of("game"), Certainty.ASKED
        if name := asked_for(question, format):
            return name, Certainty.ASKED
        return stat_mentioned(question, format), Certainty.MENTIONED


def find_header(rows: Sequence[Row], formats: Formats, options: ReadOptions) -> Header | None:
    """The header may have titles and empty rows above it."""
    found = []
    for top, row in enumerate(rows[:HEADER_ROWS]):
        header = Header(top, row, formats, options)
        if header.is_complete and header.score >= _FEWEST_COLUMNS:
            return header
        found += [header] if header.score else []
    return max(found, key=lambda each: each.score, default=None)
