"""Cairn, with soulslike defense: fight back, dodge, block or parry."""

from sheetgen.games.cairn import defense, kettlewright, listing, panel, rules
from sheetgen.games.cairn.character import CHARACTER
from sheetgen.games.cairn.foe import FOE, untyped_attacks
from sheetgen.games.cairn.generate import pregens
from sheetgen.games.game import Game

CAIRN = Game(
    "cairn",
    CHARACTER,
    FOE,
    pregens,
    helpers={"rules": rules, "defense": defense, "panel": panel, "listing": listing},
    foe_rules=(untyped_attacks,),
    adopt=kettlewright.adopt,
    variants=defense.VARIANTS,
    optional_rules=defense.OPTIONAL_RULES,
)
