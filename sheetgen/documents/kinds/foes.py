"""Print a list of foes as cards, or as a compact list."""

from sheetgen.core.wording import N_
from sheetgen.documents.deck import Deck
from sheetgen.records.lists import Named
from sheetgen.records.record import Offered, Record
from sheetgen.records.shape import Validated


class FoesKind(Deck):
    name = "foes"
    noun = "foe"
    list_name = "foes"
    heading = N_("%(game)s foes")

    @property
    def record(self) -> Record:
        return self.record_of(Named(self.game.foe, "notes"), self.game.foe_list)

    def choices(self, validated: Validated) -> Offered:
        return self.game.foe_list.choices(validated)
