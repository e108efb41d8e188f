"""Roll a Cairn pregen's scores by the rules."""

from random import Random

from sheetgen.core.words import Values
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.terms import Terms


def scores(terms: Terms, random: Random, given: Values) -> Values:
    """Roll HP, and the attributes that are not `given`."""
    free = (key for key in terms.attribute_keys if key not in given)
    stats = {key: rules.ATTRIBUTE_ROLL.rolled(random) for key in free}
    return {"stats": stats, "hp": rules.HP_ROLL.rolled(random)}
