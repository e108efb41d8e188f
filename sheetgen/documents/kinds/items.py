"""Print a list of items as cards that fit sleeves, or as a compact list."""

from collections.abc import Collection

from sheetgen.core.wording import N_
from sheetgen.documents.deck import Deck
from sheetgen.games.game import Game, ListFormat
from sheetgen.records.lists import Named
from sheetgen.records.record import Record


class ItemsKind(Deck):
    name = "items"
    noun = "item"
    list_name = "items"
    heading = N_("%(game)s items")

    @classmethod
    def exists_in(cls, game: Game) -> bool:
        return game.item_card is not None

    @classmethod
    def is_ruled_out_by(cls, keys: Collection[str]) -> bool:
        # A character may have `items` for `inventory`, and is best told so as a character.
        return "name" in keys and bool(set(keys) - {"name", "game", "items", "style", "markdown"})

    @property
    def record(self) -> Record:
        assert self.game.item_card
        return self.record_of(Named(self.game.item_card), ListFormat({}))
