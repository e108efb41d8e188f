"""List the games. Another is a folder here, one in templates/ and an entry below."""

from sheetgen.core.words import Values
from sheetgen.games.cairn import CAIRN, cairn_in, hack
from sheetgen.games.cairn.terms import Terms
from sheetgen.games.game import Game
from sheetgen.games.rollbard import ROLLBARD

GAMES: dict[str, Game] = {game.name: game for game in (ROLLBARD, CAIRN)}
DEFAULT_GAME = ROLLBARD.name
HACK = hack.HACK
names_of_a_hack = hack.names_of


def game_of_hack(content: Values) -> Game:
    """Make a hack's game from what the record `HACK` has read."""
    return cairn_in(hack.terms_of(content))


def game_in(name: str, terms: object) -> Game:
    """Find a game by its name and terms, which unlike it can be sent to another process."""
    return cairn_in(terms) if isinstance(terms, Terms) and terms.hack else GAMES[name]
