"""Rollbard's rules: the one source for validation, the sheet and the reference."""

from fractions import Fraction
from typing import NamedTuple

from sheetgen.dice import D20, Die, either


class Stat(NamedTuple):
    name: str
    condition: str
    defends_against: str


STATS = {
    "might": Stat("Might", "Injured", "physical blows, by soaking them"),
    "spirit": Stat("Spirit", "Frightened", "fear, psychic and soul attacks"),
    "grace": Stat("Grace", "Slowed", "attacks that can be evaded"),
    "intellect": Stat("Intellect", "Dazed", "mental assaults, by outwitting them"),
}
DICE = tuple(Die(sides) for sides in (2, 4, 6, 8, 10, 12))
STAT_DICE = DICE[2:]
TARGETS = {"easy": 3, "medium": 5, "hard": 7}
EXTRA_DIE = D20
MAX_TRAITS = 10
MAX_BEATS = 4
ACTIONS = 3
STARTING_LUCK = 1
LUCK_EARNED = 1
LUCK_BONUS = 1


def track(die: Die) -> int:
    return die.sides


def lucky_face(die: Die) -> int:
    return die.sides


def ladder(die: Die) -> list[Die]:
    """The die for each roll of a turn."""
    return [DICE[max(DICE.index(die) - roll, 0)] for roll in range(ACTIONS)]


def plain(die: Die, target: int) -> Fraction:
    return die.at_least(target)


def advantage(die: Die, target: int) -> Fraction:
    return either(die.at_least(target), EXTRA_DIE.at_least(target))


def disadvantage(die: Die, target: int) -> Fraction:
    return die.at_least(target) * EXTRA_DIE.at_least(target)


def defense_cost(roll: int, target: int) -> int:
    return max(target - roll, 0)
