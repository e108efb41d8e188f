"""Print an encounter as one page: its foes to mark, and what they mean for the run's characters."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Report
from sheetgen.core.wording import N_
from sheetgen.core.words import Values
from sheetgen.documents import bestiary
from sheetgen.documents.deck import is_not_empty
from sheetgen.documents.kind import Kind
from sheetgen.games.base import MARKDOWN, TABLES
from sheetgen.games.game import Game
from sheetgen.printing.jobs import RenderJob
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Key, Offered, Record, Rule
from sheetgen.records.scalars import NAME, PROSE
from sheetgen.records.shape import Validated


class EncounterKind(Kind):
    name = "encounter"
    noun = "encounter"
    list_name = "encounters"
    label = N_("Encounter")

    @classmethod
    def exists_in(cls, game: Game) -> bool:
        return game.encounter is not None

    @property
    def record(self) -> Record:
        assert self.game.encounter
        keys = {
            "encounter": Key(NAME, "what the fight is called", required=True, label="a title"),
            "notes": Key(PROSE, "how it starts, and anything else", aliases=("note",)),
            "bestiary": bestiary.KEY,
            **self.game.foe_list.keys,
            "foes": Key(ListOf(Named(self.game.foe, "notes")), "who is in it", required=True),
            **self.game.encounter.keys,
            "table": TABLES,
            "markdown": MARKDOWN,
        }
        fill_in: Rule = partial(bestiary.fill_in_foes, self.game)
        rules = (fill_in, *self.game.foe_list.rules, *self.game.encounter.rules)
        return Record("an encounter", keys, rules=(*rules, is_not_empty("foes"), _is_not_an_army))

    def starter(self, name: str) -> Values:
        foe = {"name": "Goblin", "hp": "4"} if "hp" in self.game.foe.keys else "Goblin"
        return {"encounter": name, "foes": [foe]}

    def choices(self, validated: Validated) -> Offered:
        assert self.game.encounter
        foes = bestiary.names_in(self.game, validated["bestiary"])
        return (
            {"foes": foes}
            | self.game.foe_list.choices(validated)
            | self.game.encounter.choices(validated)
        )

    def jobs(self, content: Any, party: Sequence[Any]) -> list[RenderJob]:
        return [self.game.job("encounter", self.name_of(content), encounter=content, party=party)]


def _is_not_an_army(encounter: Validated, report: Report) -> None:
    total = sum(foe.count for foe in encounter["foes"].valid_parts())
    if total > limits.ENTRIES:
        report.error(
            encounter["foes"].place,
            f"these foes count {total:,}, but an encounter has rows for at most {limits.ENTRIES}; "
            "split it, or write a crowd as one foe",
        )
