"""Roll Cairn's pregens by the rules, and outfit them from backgrounds.yaml."""

from collections.abc import Iterator
from random import Random
from typing import Any

from sheetgen.games.cairn import rules
from sheetgen.games.cairn.terms import CAIRN_TERMS
from sheetgen.games.random_tables import deck, roll, shuffled, table


def pregens(random: Random) -> Iterator[dict[str, Any]]:
    """Yield endless characters, in which no background or detail comes again soon."""
    tables = table(__package__, "backgrounds.yaml")
    decks = {name: deck(rows, random) for name, rows in tables.items() if name != "everyone"}
    for background in decks["backgrounds"]:
        look = next(decks["looks"])
        manner = next(decks["manners"])
        virtue = next(decks["virtues"])
        vice = next(decks["vices"])
        yield {
            "background": background["name"],
            "age": _age(background["ages"], random),
            "stats": _attributes(background["leans_on"], random),
            "hp": roll(rules.HP_ROLL, random),
            "gold": roll(rules.GOLD_ROLL, random),
            "inventory": [*background["gear"], *tables["everyone"], next(decks["oddments"])],
            "description": background["description"],
            "traits": f"{look}. {manner}. {virtue}. {vice.capitalize()}.",
            "bonds": shuffled(background["bonds"], random)[0],
            "omens": next(decks["omens"]),
        }


def _age(suited: list[int], random: Random) -> int:
    """Roll an age until it suits the background: no novice of fifty, no sin eater of twelve."""
    youngest, oldest = suited
    while True:
        age = roll(rules.AGE_ROLL, random) + rules.AGE_BONUS
        if youngest <= age <= oldest:
            return age


def _attributes(leans_on: str, random: Random) -> dict[str, int]:
    """Roll them in order, and use the one swap that the rules allow to suit the background."""
    scores = {name: roll(rules.ATTRIBUTE_ROLL, random) for name in CAIRN_TERMS.attribute_keys}
    best = max(scores, key=lambda name: scores[name])
    scores[leans_on], scores[best] = scores[best], scores[leans_on]
    return scores
