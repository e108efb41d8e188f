"""Print a list of foes as cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sheetgen.core import limits
from sheetgen.core.wording import N_
from sheetgen.documents.deck import Deck, is_not_empty
from sheetgen.games.base import MARKDOWN, TABLES
from sheetgen.printing.fitting.cards import Card
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Key, Record
from sheetgen.records.shape import Validated


class FoesKind(Deck):
    name = "foes"
    marker = "foes"
    noun = "foe"
    list_name = "foes"
    heading = N_("%(game)s foes")

    @property
    def record(self) -> Record:
        foes = ListOf(Named(self.game.foe, "notes"), limits.DOCUMENTS)
        keys = {
            **self.game.foe_list.keys,
            "foes": Key(foes, "the foes to print cards for", required=True),
            "table": TABLES,
            "markdown": MARKDOWN,
        }
        return Record(
            "a file of foes", keys, rules=(*self.game.foe_list.rules, is_not_empty("foes"))
        )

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
