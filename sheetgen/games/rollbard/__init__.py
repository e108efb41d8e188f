"""Rollbard: pick a stat, roll its die, reach the target."""

from sheetgen.games.game import Game
from sheetgen.games.rollbard import rules
from sheetgen.games.rollbard.character import CHARACTER
from sheetgen.games.rollbard.foe import FOE
from sheetgen.games.rollbard.generate import pregens

ROLLBARD = Game("rollbard", CHARACTER, FOE, pregens, helpers={"rules": rules})
