"""Cairn, with soulslike defense: fight back, dodge, block or parry."""

from sheetgen.games.cairn import damage, defense, kettlewright, listing, panel, rules, weapons
from sheetgen.games.cairn.character import CHARACTER
from sheetgen.games.cairn.foe import FOE, untyped_attacks
from sheetgen.games.cairn.generate import pregens
from sheetgen.games.game import Game
from sheetgen.games.rosters import roster_format

_TITLE = "Cairn"
_LISTS = {"trait": "traits", "item": "inventory", "inventory": "inventory"}

CAIRN = Game(
    name="cairn",
    title=_TITLE,
    package=__name__,
    character=CHARACTER,
    roster=roster_format(_TITLE, CHARACTER, signature=["stats"], lists=_LISTS),
    foe=FOE,
    foe_rules=(untyped_attacks,),
    pregens=pregens,
    helpers={
        "damage": damage,
        "defense": defense,
        "listing": listing,
        "panel": panel,
        "rules": rules,
        "weapons": weapons,
    },
    convert_export=kettlewright.convert_export,
    variants=defense.VARIANTS,
    optional_rules=defense.OPTIONAL_RULES,
)
