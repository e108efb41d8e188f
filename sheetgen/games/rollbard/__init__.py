"""In Rollbard you pick a stat, roll its die, and reach the target."""

from sheetgen.games.game import EncounterFormat, Game
from sheetgen.games.rollbard import listing, rules
from sheetgen.games.rollbard.character import CHARACTER, ITEM_CARD, gauges
from sheetgen.games.rollbard.foe import FOE
from sheetgen.games.rollbard.generate import pregens
from sheetgen.games.rollbard.vocabulary import stat_headings

ROLLBARD = Game(
    name="rollbard",
    title="Rollbard",
    package=__name__,
    character=CHARACTER,
    foe=FOE,
    item_card=ITEM_CARD,
    encounter=EncounterFormat(keys={}),
    foreign_headings=stat_headings,
    pregens=pregens,
    gauges=gauges,
    helpers=(rules, listing),
)
