"""Settle which column holds which key, and tell the user of those that hold none."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Problem, Report, SheetgenError
from sheetgen.core.words import closest, listed
from sheetgen.reading.rosters.columns import standard_heading
from sheetgen.reading.rosters.header import CHOSEN, KEY, Claim, Header, Heading
from sheetgen.reading.rosters.read_options import bare_words

Cells = dict[int, str]  # A row's cells that are filled, by position.


@dataclass
class ColumnMap:
    """Holds each game's `columns`: those of its `claims` that hold, in the order to read them."""

    header: Header
    claims: dict[str, list[Claim]]
    rows: Collection[Cells]

    def __post_init__(self) -> None:
        # Each is a game, and two claims to one key of it, of which only the first is read.
        self._rivals: list[tuple[str, Claim, Claim]] = []
        self.columns = {game: self._settled(game) for game in self.claims}

    @cached_property
    def games(self) -> list[str]:
        """Return the games that it has all needed columns for, or else has most for."""
        complete = [game for game in self.columns if not self.lacks(game)]
        most = self.header.most_required()
        return complete or [
            game for game in self.columns if self.header.required_found(game) == most
        ]

    @cached_property
    def read(self) -> dict[Heading, list[str]]:
        """Return the keys of each column that is read."""
        keys: dict[Heading, list[str]] = {}
        for game in self.games:
            for claim in self.columns[game]:
                names = keys.setdefault(claim.heading, [])
                if claim.name not in names:
                    names.append(claim.name)
        return keys

    def lacks(self, game: str) -> list[str]:
        return self.header.formats[game].lacks(claim.name for claim in self.columns[game])

    def check(self, needed: Iterable[str], report: Report) -> None:
        """Raise SheetgenError if characters of the `needed` games cannot be read."""
        errors = []
        for game, winner, loser in self._rivals:
            if game not in self.games:
                continue
            column = self.header.formats[game].columns[winner.name]
            if column.is_essential and winner.certainty == loser.certainty:
                errors.append(self._tie(winner, loser))
            else:
                report.warn(
                    self.header.place(loser.heading),
                    f"another column is read as {winner.name}, so this one is left out",
                )
        for game in needed:
            if keys := self.lacks(game):
                errors.append(self.missing(f"a {self.header.formats[game].title} roster", keys))
        if errors:
            raise SheetgenError(errors)

    def missing(self, whose: str, keys: list[str]) -> Problem:
        """Return the error for `keys` that have no column."""
        headers = tuple(typed for _, typed in self.header.headings)
        return self.header.table.place(self.header.top).problem(
            "error",
            f"{whose} needs a column for {listed(keys)}; add it here",
            Hint("missing columns", tuple(keys), headers),
        )

    def report_unknown(self, report: Report) -> None:
        """Warn of each column that no game knows. Raise SheetgenError if one looks essential."""
        for heading in self.header.unchosen:
            if heading.position not in self.header.claimed:
                self._report_one_unknown(heading, report)

    def _report_one_unknown(self, heading: Heading, report: Report) -> None:
        place = self.header.place(heading)
        for game in self.games:
            format = self.header.formats[game]
            missing = format.columns.keys() - {claim.name for claim in self.claims[game]}
            if meant := _near_miss(standard_heading(heading.typed), missing, format.numbered):
                message = f'unknown column; did you mean "{meant}"?'
                name = format.name_of(meant)
                if name and format.columns[name.name].is_essential:
                    raise place.fatal(f"{message} If it is your own, give it another name")
                report.warn(place, f"{message} It is left out")
                return
        hint = Hint("import answers") if "?" in heading.typed else None
        report.warn(place, "sheetgen has no use for this column, so it is left out", hint)

    def _settled(self, game: str) -> list[Claim]:
        columns = self.header.formats[game].columns
        kept: list[Claim] = []
        for claim in sorted(self.claims[game], key=lambda each: -each.certainty):
            path = columns[claim.name].path
            for other in kept:
                if columns[other.name].path == path and self._are_rivals(other, claim):
                    self._rivals.append((game, other, claim))
                    break
            else:
                kept.append(claim)
        # `trait 1` comes before `trait 2`.
        return sorted(kept, key=lambda claim: (claim.number, claim.heading))

    def _are_rivals(self, first: Claim, second: Claim) -> bool:
        """Tell whether only one can be read. Two columns can share a key if no row needs both."""
        is_overruled = first.certainty == CHOSEN and second.certainty < CHOSEN
        if first.number != second.number:
            return is_overruled and second.certainty < KEY
        one, other = first.heading.position, second.heading.position
        return is_overruled or any(
            row[one] != row[other] for row in self.rows if one in row and other in row
        )

    def _tie(self, first: Claim, second: Claim) -> Problem:
        one, other = first.heading, second.heading
        message = f"columns {one.position + 1} and {other.position + 1} could each be {first.name}"
        place = self.header.table.place(self.header.top)
        # --column cannot tell such headings apart.
        if first.certainty == CHOSEN or bare_words(one.typed) == bare_words(other.typed):
            return place.problem("error", f"{message}; rename or delete one")
        hint = Hint("choose a column", (first.name,), (one.typed, other.typed))
        return place.problem("error", message, hint)


def _near_miss(word: str, missing: set[str], stems: Iterable[str]) -> str | None:
    """Find the missing or numbered column that `word` looks like: `trat 2` is `trait 2`."""
    if numbered := re.fullmatch(r"(\D+?)_?([0-9]+)", word):
        stem = closest(numbered[1], stems, 0.75)
        return f"{stem} {numbered[2]}" if stem else None
    # "player email" is another column, not a misspelling of "player".
    as_long = [name for name in sorted(missing) if abs(len(name) - len(word)) < 3]
    return closest(word, as_long, 0.78)
