"""Make Rollbard's pregens from concepts.yaml."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import Any

from sheetgen.core.dice import Die
from sheetgen.games.random_tables import deck, roll, shuffled, table
from sheetgen.games.rollbard import rules


def pregens(random: Random) -> Iterator[dict[str, Any]]:
    """Yield endless characters.

    The stats take turns at the d12, so any four in a row make a rounded party.
    """
    tables = table(__package__, "concepts.yaml")
    concepts = {stat: deck(tables[stat], random) for stat in rules.STATS}
    keepsakes = deck(tables["keepsakes"], random)
    for best in cycle(shuffled(rules.STATS, random)):
        concept = next(concepts[best])
        yield {
            "concept": concept["concept"],
            "stats": _stats(best, concept["worst"], random),
            "traits": _traits(concept["traits"], random),
            "inventory": [*concept["gear"], next(keepsakes)],
            "notes": shuffled(concept["hooks"], random)[0],
        }


def _stats(best: str, worst: str, random: Random) -> dict[str, str]:
    between = shuffled((stat for stat in rules.STATS if stat not in (best, worst)), random)
    dice = dict(zip([worst, *between, best], rules.STAT_DICE, strict=True))
    return {stat: str(dice[stat]) for stat in rules.STATS}


def _traits(written: list[list[str]], random: Random) -> list[dict[str, str]]:
    """Choose the first four, which are one of each kind, and up to two of the rest."""
    others = shuffled(written[4:], random)
    how_many = roll([Die(3)], random) - 1
    chosen = written[:4] + others[:how_many]
    return [{"name": name, "kind": kind, "note": note} for kind, name, note in chosen]
