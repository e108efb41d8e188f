"""This tells which game each row is for, and whether it brings a character."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from sheetgen.core.seating import table_key
from sheetgen.reading.column_map import Cells, ColumnMap, is_a_score, says_nothing
from sheetgen.reading.columns import games_named

_ASKS_FOR_A_PREGEN = re.compile(r"(?i)\bpre-?gen|surprise me|don.t have|\Ano character|\byet\W*\Z")
_RULES_OUT = re.compile(r"(?i)\b(anything but|except|not)\b")


@dataclass
class RowGames:
    columns: ColumnMap
    default: str | None  # The user chose this game for rows that tell none.

    def game_of(self, cells: Cells) -> str:
        fallback = self.default or self.columns.games[0]
        return self.own_game(cells) or self.game_of_its_table(cells) or fallback

    def own_game(self, cells: Cells) -> str | None:
        """Take the one game that the row names, else the one whose stats it gives."""
        scores = Counter({game: self._scores(cells, game) for game in self.columns.columns})
        by_stats, count = scores.most_common(1)[0]
        return self.named_in(self.answer(cells, "game")) or (by_stats if count else None)

    def game_of_its_table(self, cells: Cells) -> str | None:
        table = self.answer(cells, "table")
        played = self._played.get(table_key(table)) if table else None
        return self.named_in(table) or (played.most_common(1)[0][0] if played else None)

    def has_a_character(self, cells: Cells) -> bool:
        name = self.answer(cells, "name")
        is_named = bool(name) and not _ASKS_FOR_A_PREGEN.search(name)
        return is_named or any(self._scores(cells, game) for game in self.columns.games)

    def named_in(self, answer: str) -> str | None:
        games = games_named(answer, self.columns.header.formats)
        return games[0] if len(games) == 1 and not _RULES_OUT.match(answer) else None

    def answer(self, cells: Cells, key: str) -> str:
        texts = (cells.get(position, "") for position in self._positions.get(key, ()))
        return next((text for text in texts if not says_nothing(text)), "")

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for claims in self.columns.columns.values():
            for claim in claims:
                positions[claim.name].append(claim.heading.position)
        return positions

    def _scores(self, cells: Cells, game: str) -> int:
        signature = self.columns.header.formats[game].signature
        stats = (claim for claim in self.columns.columns[game] if claim.name in signature)
        return sum(is_a_score(cells.get(claim.heading.position, "")) for claim in stats)

    @cached_property
    def _played(self) -> dict[object, Counter[str]]:
        played: dict[object, Counter[str]] = defaultdict(Counter)
        for cells in self.columns.rows:
            if game := self.own_game(cells):
                played[table_key(self.answer(cells, "table"))][game] += 1
        return played
