"""Print a hack as its blank sheet, with its rules."""

from collections.abc import Collection, Sequence
from typing import Any

from sheetgen.core.wording import N_, Title
from sheetgen.core.words import Values
from sheetgen.documents.kind import Kind
from sheetgen.games import HACK, game_of_hack
from sheetgen.games.game import Game
from sheetgen.printing.jobs import RenderJob


class HackKind(Kind):
    name = "hack"
    noun = "hack"
    list_name = "hacks"
    belongs_to_game = False
    has_reference = True
    record = HACK

    @classmethod
    def is_ruled_out_by(cls, keys: Collection[str]) -> bool:
        return "name" in keys and "stats" in keys

    def game_of(self, content: Any) -> Game:
        return game_of_hack(content)

    def starter(self, name: str) -> Values:
        return {
            "hack": name,
            "attributes": {"STR": "Strength", "DEX": "Dexterity", "WIL": "Willpower"},
        }

    def title(self, content: Any) -> Title:
        return Title.of(N_("%(game)s character"), game=self.game.title)

    def jobs(self, content: Any, party: Sequence[Any]) -> list[RenderJob]:
        return [self.game.job("sheet", self.title(content).shown, character=None)]
