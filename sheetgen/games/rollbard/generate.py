"""Deal a Rollbard pregen's dice."""

from random import Random

from sheetgen.core.dice import shuffled
from sheetgen.core.words import Values
from sheetgen.games.rollbard import rules


def scores(random: Random, given: Values) -> Values:
    """Deal the dice that are not `given` to the stats that are not."""
    free = (stat for stat in rules.STATS if stat not in given)
    dice = shuffled((die for die in rules.STAT_DICE if str(die) not in given.values()), random)
    return {"stats": dict(zip(free, dice, strict=False))}
