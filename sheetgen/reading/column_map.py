"""This settles which of a header's claims hold, by the cells that stand below them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from sheetgen.core.words import closest
from sheetgen.reading.columns import Column, RosterFormat, standard_heading
from sheetgen.reading.header import Certainty, Claim, Header, Heading
from sheetgen.reading.questions import SURNAME, is_of_the_character, may_be_personal

Cells = dict[int, str]  # A row's cells that are filled, by position.

_YES_OR_NO = re.compile(r"(?i)true|false|yes|no")
# These are answers that say nothing. `Na` is a name.
_NOTHING = re.compile(r"(?i:n/a|n\.a\.?|none|tb[acd]|any(where)?|no preference)|NA|na|[-–—?]+")
_SCORE = re.compile(r"(?i)[0-9]|\Aroll\Z")


def says_nothing(cell: str) -> bool:
    return not cell or bool(_NOTHING.fullmatch(cell))


def is_a_score(cell: str) -> bool:
    return bool(_SCORE.search(cell))


class Doubt(NamedTuple):
    """Two headings claim one column with equal right, and some row answers both."""

    first: Claim
    second: Claim


@dataclass
class ColumnMap:
    """With `is_cautious`, a column that may be about the player is left out until it is chosen."""

    header: Header
    rows: list[Cells]
    is_cautious: bool
    # The columns come in the order to read them: `trait 1` comes before `trait 2`.
    columns: dict[str, list[Claim]] = field(init=False)
    doubts: dict[str, list[Doubt]] = field(init=False)
    # This has the key that each misspelled heading was meant as.
    misspelled: dict[Heading, str] = field(init=False)

    def __post_init__(self) -> None:
        self.columns, self.doubts, self.misspelled = {}, {}, {}
        if not self.header.is_a_form:
            self.misspelled = dict(self._near_misses())
        for game, format in self.header.formats.items():
            self.columns[game], self.doubts[game] = self._settled(self._sound(game), format)

    @cached_property
    def games(self) -> list[str]:
        """It is for the games that it has all needed columns for, or else has most for."""
        complete = [game for game in self.header.formats if not self.lacks(game)]
        found = {game: self.header.required_found(game) for game in self.header.formats}
        return complete or [game for game in found if found[game] == max(found.values())]

    @cached_property
    def read(self) -> dict[Heading, list[str]]:
        """This has the keys of each column that is read."""
        keys: dict[Heading, dict[str, None]] = {}
        for game in self.games:
            for claim in self.columns[game]:
                keys.setdefault(claim.heading, {})[claim.name] = None
        return {heading: list(keys[heading]) for heading in sorted(keys)}

    def lacks(self, game: str) -> list[str]:
        return self.header.formats[game].lacks(claim.name for claim in self.columns[game])

    def is_personal(self, claim: Claim) -> bool:
        is_unchosen = claim.certainty != Certainty.CHOSEN
        return self.header.is_a_form and is_unchosen and may_be_personal(claim.heading.typed)

    def answers(self, heading: Heading) -> list[str]:
        cells = (row.get(heading.position, "") for row in self.rows)
        return [cell for cell in cells if not says_nothing(cell)]

    def _sound(self, game: str) -> list[Claim]:
        """Return the claims that stand, whatever the other headings claim."""
        format = self.header.formats[game]
        claims = list(self.header.claims[game])
        for heading, meant in self.misspelled.items():
            # It is read as what was meant, so that its cells get checked too.
            if name := format.name_of(meant):
                claims.append(Claim(heading, *name, Certainty.ASKED))
        claims = [each for each in claims if self._fits(each, format.columns[each.name])]
        if self.is_cautious:
            claims = [each for each in claims if not self.is_personal(each)]
        return self._with_names_told_apart(claims)

    def _fits(self, claim: Claim, column: Column) -> bool:
        """A question is read only if its answers are of the key's sort."""
        answers = self.answers(claim.heading)
        if claim.certainty >= Certainty.KEY or not answers:
            return True
        if claim.certainty == Certainty.MENTIONED:
            return 2 * sum(map(is_a_score, answers)) >= len(answers)
        # Tally follows a question with a column of true and false for each of its choices.
        return column.is_flag or not all(map(_YES_OR_NO.fullmatch, answers))

    def _with_names_told_apart(self, claims: list[Claim]) -> list[Claim]:
        """A bare `Name` is the character's, unless something shows that it is the player's."""
        header = self.header
        names = [each for each in claims if each.name == "name"]
        chosen = [each for each in names if each.certainty == Certainty.CHOSEN]
        plain = [each for each in names if is_of_the_character(each.heading.typed)]
        has_no_stats = max(map(header.required_found, header.formats)) < 2
        is_of_players = has_no_stats and (self.is_cautious or header.is_a_form)
        # Microsoft Forms adds the name of the account that answered.
        is_microsofts = bool(header.time and header.time.typed.lower() == "completion time")
        if not (plain or is_of_players or is_microsofts or (chosen and header.is_a_form)):
            return claims
        bare = [each for each in names if each not in chosen and each not in plain]
        players = [each._replace(name="player", certainty=Certainty.MENTIONED) for each in bare]
        return [each for each in claims if each not in bare] + players

    def _settled(
        self, claims: list[Claim], format: RosterFormat
    ) -> tuple[list[Claim], list[Doubt]]:
        def rank(claim: Claim) -> tuple[bool, int]:
            gives_way = self.is_personal(claim) and not self.header.keys_suffice
            return gives_way or is_a_surname(claim), -claim.certainty

        kept: dict[tuple[str, ...], list[Claim]] = {}
        doubts = []
        for claim in sorted(claims, key=rank):
            others = kept.setdefault(format.columns[claim.name].path, [])
            rival = next((other for other in others if self._are_rivals(other, claim)), None)
            is_a_lone_surname = is_a_surname(claim) and not others
            if rival and rank(rival) == rank(claim):
                doubts.append(Doubt(rival, claim))
            elif not rival and not is_a_lone_surname:
                others.append(claim)
        in_all = (claim for each in kept.values() for claim in each)
        return sorted(in_all, key=lambda claim: (claim.number, claim.heading)), doubts

    def _are_rivals(self, first: Claim, second: Claim) -> bool:
        """A form with a section for each game may ask twice, and then no row answers both."""
        is_overruled = first.certainty == Certainty.CHOSEN and second.certainty < first.certainty
        if first.number != second.number:
            return is_overruled and second.certainty < Certainty.KEY
        one, other = first.heading.position, second.heading.position
        pairs = ((row.get(one, ""), row.get(other, "")) for row in self.rows)
        return is_overruled or any(a != b and not any(map(says_nothing, (a, b))) for a, b in pairs)

    def _near_misses(self) -> Iterator[tuple[Heading, str]]:
        header = self.header
        claimed = {claim.heading for claims in header.claims.values() for claim in claims}
        has_stats = [game for game in header.formats if header.required_found(game) > 1]
        missing: set[str] = set()
        stems: list[str] = []
        for game in has_stats or header.formats:
            format = header.formats[game]
            # `Slot` was a column of the roster's own before we had `slots`.
            older = {name for name, column in format.columns.items() if not column.is_newer}
            missing |= older - {claim.name for claim in header.claims[game]}
            stems += format.numbered
        for heading in (each for each in header.unchosen if each not in claimed):
            if meant := _near_miss(standard_heading(heading.typed), missing, stems):
                yield heading, meant


def is_a_surname(claim: Claim) -> bool:
    return claim.name in ("name", "player") and claim.number == SURNAME


def _near_miss(word: str, missing: set[str], stems: list[str]) -> str | None:
    """Find the missing or numbered column that `word` looks like: `trat 2` is `trait 2`."""
    if numbered := re.fullmatch(r"(\D+?)_?([0-9]+)", word):
        stem = closest(numbered[1], stems, 0.75)
        return stem and f"{stem} {numbered[2]}"
    # "player email" is another column, not a misspelling of "player".
    as_long = [name for name in sorted(missing) if abs(len(name) - len(word)) < 3]
    return closest(word, as_long, 0.78)
