"""This is the table of games. Another is a folder here, one in templates/ and an entry below."""

from sheetgen.games.cairn import CAIRN
from sheetgen.games.game import Game
from sheetgen.games.rollbard import ROLLBARD

GAMES: dict[str, Game] = {game.name: game for game in (ROLLBARD, CAIRN)}
DEFAULT_GAME = ROLLBARD.name
