"""A list of foes prints as cards."""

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
            "foes": Key(foes, "the foes to print cards for", required=True),
            "table": TABLES,
            "markdown": MARKDOWN,
        }
        return Record("a file of foes", keys, rules=(*self.game.foe_rules, is_not_empty("foes")))

    def cards(self, copies: Sequence[Any]) -> list[Card]:
        """Foes of one name are numbered through."""
        totals = Counter(foe.name for foe in copies)
        seen = Counter[str]()
        cards = []
        for foe in copies:
            seen[foe.name] += 1
            cards.append(Card(foe, seen[foe.name] if totals[foe.name] > 1 else None))
        return cards
