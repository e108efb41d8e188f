"""Print a list of items as cards that fit sleeves."""

from collections.abc import Collection, Sequence
from typing import Any

from sheetgen.core import limits
from sheetgen.core.wording import N_
from sheetgen.documents.deck import Deck, is_not_empty
from sheetgen.games.base import MARKDOWN, TABLES
from sheetgen.games.game import Game
from sheetgen.printing.fitting.cards import Card
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Key, Record


class ItemsKind(Deck):
    name = "items"
    marker = "items"
    noun = "item"
    list_name = "items"
    heading = N_("%(game)s items")

    @classmethod
    def exists_in(cls, game: Game) -> bool:
        return game.item_card is not None

    @classmethod
    def is_ruled_out_by(cls, keys: Collection[str]) -> bool:
        # A character may have `items` for `inventory`, and is best told so as a character.
        return "name" in keys and bool(set(keys) - {"name", "game", "items", "markdown"})

    @property
    def record(self) -> Record:
        assert self.game.item_card
        items = ListOf(Named(self.game.item_card), limits.DOCUMENTS)
        keys = {
            "items": Key(items, "the items to print cards for", required=True),
            "table": TABLES,
            "markdown": MARKDOWN,
        }
        return Record("a file of items", keys, rules=[is_not_empty("items")])

    def cards(self, copies: Sequence[Any]) -> list[Card]:
        return [Card(item) for item in copies]
