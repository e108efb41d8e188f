"""Print a list of foes as cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sheetgen.core.wording import N_
from sheetgen.documents.deck import Deck
from sheetgen.printing.fitting.cards import Card
from sheetgen.records.lists import Named
from sheetgen.records.record import Record
from sheetgen.records.shape import Validated


class FoesKind(Deck):
    name = "foes"
    noun = "foe"
    list_name = "foes"
    heading = N_("%(game)s foes")

    @property
    def record(self) -> Record:
        return self.record_of(Named(self.game.foe, "notes"), self.game.foe_list)

    def choices(self, validated: Validated) -> dict[str, list[str]]:
        return self.game.foe_list.choices(validated)

    def cards(self, copies: Sequence[Any]) -> list[Card]:
        """Number the foes of one name through."""
        totals = Counter(foe.name for foe in copies)
        seen = Counter[str]()
        cards = []
        for foe in copies:
            seen[foe.name] += 1
            cards.append(Card(foe, seen[foe.name] if totals[foe.name] > 1 else None))
        return cards
