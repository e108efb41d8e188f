"""State Rollbard's rules, for validation, the sheet and the reference alike."""

from fractions import Fraction
from typing import NamedTuple

from sheetgen.core.dice import D20, Die, either
from sheetgen.core.wording import N_


class Stat(NamedTuple):
    name: str
    condition: str
    defends_against: str


STATS = {
    "might": Stat(N_("Might"), N_("Injured"), N_("physical blows, by soaking them")),
    "spirit": Stat(N_("Spirit"), N_("Frightened"), N_("fear, psychic and soul attacks")),
    "grace": Stat(N_("Grace"), N_("Slowed"), N_("attacks that can be evaded")),
    "intellect": Stat(N_("Intellect"), N_("Dazed"), N_("mental assaults, by outwitting them")),
}
DICE = tuple(Die(sides) for sides in (2, 4, 6, 8, 10, 12))
STAT_DICE = DICE[2:]
TARGETS = {"easy": 3, "medium": 5, "hard": 7}
DIFFICULTIES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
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
    """List the die for each roll of a turn. It shrinks a step each time, down to the smallest."""
    start = DICE.index(die)
    return [DICE[max(start - roll, 0)] for roll in range(ACTIONS)]


def plain(die: Die, target: int) -> Fraction:
    return die.at_least(target)


def advantage(die: Die, target: int) -> Fraction:
    """Return the chance where the higher of the stat's die and the extra die counts."""
    return either(die.at_least(target), EXTRA_DIE.at_least(target))


def disadvantage(die: Die, target: int) -> Fraction:
    """Return the chance where the lower die counts, so that both must reach `target`."""
    return die.at_least(target) * EXTRA_DIE.at_least(target)


def defense_cost(roll: int, target: int) -> int:
    return max(target - roll, 0)


def mean_defense_cost(die: Die, target: int) -> Fraction:
    return Fraction(sum(defense_cost(roll, target) for roll in die.faces), die.sides)
