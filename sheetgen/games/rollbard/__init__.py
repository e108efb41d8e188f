"""Rollbard: pick a stat, roll its die, reach the target."""

from sheetgen.games.game import EncounterFormat, Game
from sheetgen.games.rollbard import listing, rules
from sheetgen.games.rollbard.character import CHARACTER, ITEM_CARD, gauges
from sheetgen.games.rollbard.foe import FOE
from sheetgen.games.rollbard.generate import pregens
from sheetgen.games.rollbard.vocabulary import stat_headings
from sheetgen.games.rosters import roster_format

_TITLE = "Rollbard"
_LISTS = {"trait": "traits", "item": "inventory", "inventory": "inventory"}

ROLLBARD = Game(
    name="rollbard",
    title=_TITLE,
    package=__name__,
    character=CHARACTER,
    roster=roster_format(
        _TITLE, CHARACTER, signature=["stats"], lists=_LISTS, translated=stat_headings
    ),
    foe=FOE,
    item_card=ITEM_CARD,
    encounter=EncounterFormat(keys={}),
    pregens=pregens,
    gauges=gauges,
    role=listing.role,
    helpers={"rules": rules, "listing": listing},
)
