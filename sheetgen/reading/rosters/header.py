"""Find a table's header, and the column that each of its headings claims to be."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sheetgen.core.problems import Place
from sheetgen.reading.rosters.columns import ColumnName, Formats, standard_heading
from sheetgen.reading.rosters.privacy import is_a_telltale
from sheetgen.reading.rosters.read_options import ReadOptions
from sheetgen.reading.tables import Table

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
    table: Table
    top: int  # Its index among the rows.
    formats: Formats
    options: ReadOptions

    @cached_property
    def headings(self) -> list[Heading]:
        cells = enumerate(self.table.rows[self.top][:_MOST_COLUMNS])
        return [Heading(at, cell.strip()) for at, cell in cells if standard_heading(cell)]

    @cached_property
    def unchosen(self) -> list[Heading]:
        """Return the headings that the user has said nothing about."""
        return [each for each in self.headings if self.options.key_for(each.typed) is None]

    @cached_property
    def claims(self) -> dict[str, list[Claim]]:
        """Return each game's claims, since a heading may mean something in only one."""
        return {
            game: [claim for each in self.headings if (claim := self._claim(each, game))]
            for game in self.formats
        }

    @cached_property
    def all_claims(self) -> list[Claim]:
        return [claim for claims in self.claims.values() for claim in claims]

    @cached_property
    def score(self) -> int:
        """Count the columns that it claims, in the game that suits it best. No header has 0."""
        count = max(len({each.name for each in claims}) for claims in self.claims.values())
        if self.is_complete() or any(each.certainty == CHOSEN for each in self.all_claims):
            return count
        # One known word could be a title, or a player called Grace.
        is_enough = count > 1 or any(each.name in ("name", "player") for each in self.all_claims)
        # Someone's own row must never be taken for a header, since messages quote that.
        cells = (each.typed for each in self.headings)
        has_values = any(_NUMBER_OR_DIE.fullmatch(x) or is_a_telltale(x) for x in cells)
        return count if is_enough and not has_values else 0

    def is_complete(self, certainty: int = 0) -> bool:
        return any(not self.lacks(game, certainty) for game in self.formats)

    def lacks(self, game: str, certainty: int = 0) -> list[str]:
        """Return the required keys that no heading claims with at least this `certainty`."""
        names = (each.name for each in self.claims[game] if each.certainty >= certainty)
        return self.formats[game].lacks(names)

    def required_found(self, certainty: int = 0) -> dict[str, int]:
        """Count, for each game, the required keys that it has a heading for."""
        return {
            game: len(format.lacks(())) - len(self.lacks(game, certainty))
            for game, format in self.formats.items()
        }

    def place(self, heading: Heading) -> Place:
        return self.table.place(self.top, *heading)

    def meaning(self, typed: str, game: str) -> tuple[ColumnName | None, int]:
        """Return the column that a heading names in a game, and how certainly."""
        return self.formats[game].name_of(typed), KEY

    def _claim(self, heading: Heading, game: str) -> Claim | None:
        format = self.formats[game]
        chosen = self.options.key_for(heading.typed)
        if chosen is None:
            name, certainty = self.meaning(heading.typed, game)
        else:
            name, certainty = format.name_of(chosen), CHOSEN
        if name is None:
            return None
        # Several columns may each add to one list, and are then read in turn.
        if certainty != KEY and name.number < 0 and format.may_be_spread(name.name):
            name = name._replace(number=heading.position)
        return Claim(heading, *name, certainty)
