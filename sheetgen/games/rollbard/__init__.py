"""Define Rollbard, in which you pick a stat, roll its die, and reach the target."""

from functools import partial

from sheetgen.games.game import Game, ListFormat
from sheetgen.games.rollbard import listing, rules
from sheetgen.games.rollbard.character import CHARACTER, ITEM_CARD, gauges
from sheetgen.games.rollbard.foe import FOE
from sheetgen.games.rollbard.generate import scores
from sheetgen.games.rosters import by_heading

# A roster's columns can be headed with what our translations call the stats.
_STAT_HEADINGS = {
    "might": "kraft, vigor, vigueur, vigore, krzepa",
    "spirit": "geist, espíritu, esprit, spirito, duch, espírito",
    "grace": "anmut, gracia, grâce, grazia, gracja, graça",
    "intellect": "verstand, intelecto, intelletto, intelekt",
}

ROLLBARD = Game(
    name="rollbard",
    title="Rollbard",
    package=__name__,
    character=CHARACTER,
    foe=FOE,
    item_card=ITEM_CARD,
    encounter=ListFormat(keys={}),
    foreign_headings=partial(by_heading, _STAT_HEADINGS),
    scores=scores,
    gauges=gauges,
    helpers=(rules, listing),
)
