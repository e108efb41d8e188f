"""Find a table's header, and the column that each of its headings claims to be."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from sheetgen.core.problems import Place
from sheetgen.reading.rosters.columns import ColumnName, Formats, standard_heading
from sheetgen.reading.rosters.privacy import is_a_telltale
from sheetgen.reading.rosters.read_options import ReadOptions, bare_words
from sheetgen.reading.tables import Row, Table

# How certain a claim is: the heading is the key itself, or the user chose it with --column.
KEY, CHOSEN = 2, 3
_MOST_COLUMNS = 1000
_NUMBER_OR_DIE = re.compile(r"(?i)d?[0-9][0-9 :/.,-]*([ap]m.*)?")


class Heading(NamedTuple):
    position: int
    typed: str


class Claim(NamedTuple):
    """Says that a heading is the column `name`. Of two claims, the more certain gets it."""

    heading: Heading
    name: str
    number: int
    certainty: int


@dataclass
class Header:
    """Reads one row of a table as its header."""

    table: Table
    top: int  # Its index among the rows.
    formats: Formats
    options: ReadOptions

    @property
    def row(self) -> Row:
        return self.table.rows[self.top]

    def body(self) -> Iterator[tuple[int, Row]]:
        """Return each row below the header, with its index."""
        return islice(enumerate(self.table.rows), self.top + 1, None)

    @cached_property
    def headings(self) -> list[Heading]:
        cells = enumerate(self.row[:_MOST_COLUMNS])
        return [Heading(at, cell.strip()) for at, cell in cells if standard_heading(cell)]

    @cached_property
    def unchosen(self) -> list[Heading]:
        """Return the headings that the user has said nothing about."""
        return [each for each in self.headings if self.chosen_key(each) is None]

    def label(self, heading: Heading) -> str:
        """Return what --column calls a heading. Two alike are `Notes #1` and `Notes #2`."""
        alike = self._by_words[bare_words(heading.typed)]
        return f"{heading.typed} #{alike.index(heading) + 1}" if alike[1:] else heading.typed

    @cached_property
    def _by_words(self) -> dict[str, list[Heading]]:
        alike = defaultdict(list)
        for each in self.headings:
            alike[bare_words(each.typed)].append(each)
        return alike

    def chosen_key(self, heading: Heading) -> str | None:
        own = self.options.key_for(self.label(heading))
        return self.options.key_for(heading.typed) if own is None else own

    @cached_property
    def claims(self) -> dict[str, list[Claim]]:
        """Return each game's claims, since a heading may mean something in only one."""
        return {game: list(self._claims_in(game)) for game in self.formats}

    @cached_property
    def all_claims(self) -> list[Claim]:
        return [claim for claims in self.claims.values() for claim in claims]

    @cached_property
    def claimed(self) -> set[int]:
        """Return the positions of the headings that mean something in some game."""
        return {claim.heading.position for claim in self.all_claims}

    @cached_property
    def score(self) -> int:
        """Count the columns that it claims, in the game that suits it best. No header has 0."""
        count = max(len({each.name for each in claims}) for claims in self.claims.values())
        if self.is_complete() or any(each.certainty == CHOSEN for each in self.all_claims):
            return count
        # Someone's own row must never be taken for a header, since messages quote that.
        if any(_NUMBER_OR_DIE.fullmatch(cell) or is_a_telltale(cell) for _, cell in self.headings):
            return 0
        # One known word could be a title, or a player called Grace.
        is_enough = count > 1 or any(each.name in ("name", "player") for each in self.all_claims)
        return count if is_enough else 0

    def is_complete(self, certainty: int = 0) -> bool:
        return any(not self.lacks(game, certainty) for game in self.formats)

    def lacks(self, game: str, certainty: int = 0) -> list[str]:
        """Return the required keys that no heading claims with at least this `certainty`."""
        names = (each.name for each in self.claims[game] if each.certainty >= certainty)
        return self.formats[game].lacks(names)

    def required_found(self, game: str, certainty: int = 0) -> int:
        """Count the game's required keys that it has a heading for."""
        return len(self.formats[game].lacks(())) - len(self.lacks(game, certainty))

    def most_required(self, certainty: int = 0) -> int:
        """Count those in the game that has most of them."""
        return max(self.required_found(game, certainty) for game in self.formats)

    def place(self, heading: Heading) -> Place:
        return self.table.place(self.top, *heading)

    def meaning(self, typed: str, game: str) -> tuple[ColumnName | None, int]:
        """Return the column that a heading names in a game, and how certainly."""
        return self.formats[game].name_of(typed), KEY

    def _claims_in(self, game: str) -> Iterator[Claim]:
        format = self.formats[game]
        for heading in self.headings:
            chosen = self.chosen_key(heading)
            if chosen is None:
                meant, certainty = self.meaning(heading.typed, game)
            else:
                meant, certainty = format.name_of(chosen), CHOSEN
            if meant:
                name, number = meant
                # Several columns may each add to one list, and are then read in turn.
                if certainty != KEY and number < 0 and format.may_be_spread(name):
                    number = heading.position
                yield Claim(heading, name, number, certainty)
