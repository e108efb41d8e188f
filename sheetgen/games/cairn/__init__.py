"""Cairn, with soulslike defense: fight back, dodge, block or parry."""

from sheetgen.games.cairn import (
    damage,
    defense,
    kettlewright,
    listing,
    odds,
    panel,
    rules,
    together,
    warden,
    weapons,
)
from sheetgen.games.cairn.character import CHARACTER, gauges
from sheetgen.games.cairn.foe import FOE, untyped_attacks
from sheetgen.games.cairn.generate import pregens
from sheetgen.games.cairn.items import ITEM_CARD
from sheetgen.games.cairn.meanings import score_headings
from sheetgen.games.game import EncounterFormat, Game
from sheetgen.games.rosters import roster_format

_TITLE = "Cairn"
_LISTS = {"trait": "traits", "item": "inventory", "inventory": "inventory"}

CAIRN = Game(
    name="cairn",
    title=_TITLE,
    package=__name__,
    character=CHARACTER,
    roster=roster_format(
        _TITLE, CHARACTER, signature=["stats"], lists=_LISTS, translated=score_headings
    ),
    foe=FOE,
    foe_rules=(untyped_attacks,),
    item_card=ITEM_CARD,
    encounter=EncounterFormat({"together": together.KEY}, (together.names_attacks,)),
    pregens=pregens,
    gauges=gauges,
    role=listing.role,
    helpers={
        "damage": damage,
        "defense": defense,
        "listing": listing,
        "odds": odds,
        "panel": panel,
        "rules": rules,
        "together": together,
        "warden": warden,
        "weapons": weapons,
    },
    convert_export=kettlewright.convert_export,
    variants=defense.VARIANTS,
    optional_rules=defense.OPTIONAL_RULES,
)
