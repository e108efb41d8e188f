"""What attacks that arrive together do to one character, for each choice. All is exact."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from sheetgen.core.dice import Die, highest_at_most
from sheetgen.games.cairn import defense, rules
from sheetgen.games.cairn.attack import Attack
from sheetgen.games.cairn.damage import weapon_dice
from sheetgen.games.cairn.panel import Panel

FIGHT_BACK = None  # As a choice: no defense meets the attacks.
CHOICES = (FIGHT_BACK, *defense.DEFENSES)
Choice = defense.Defense | None

_PLAIN_DICE = re.compile(r"d[1-9][0-9]?(\+d[1-9][0-9]?)*")


class Landing(NamedTuple):
    """The chance that an attack lands, and the dice that it then rolls."""

    chance: Fraction
    dice: Sequence[Die]


class Harm(NamedTuple):
    """The mean damage, and the chance that it reaches STR. That needs the character's HP."""

    mean: Fraction
    reaches_str: Fraction | None


def plain_dice(attack: Attack) -> tuple[Die, ...]:
    """The dice of which the highest counts. There are none for `2d6` or `d6+1`."""
    if not _PLAIN_DICE.fullmatch(attack.damage):
        return ()
    return tuple(Die(int(term[1:])) for term in attack.damage.split("+"))


def harm(landings: Sequence[Landing], armor: int, hp: int | None) -> Harm:
    """The highest die that lands counts, and Armor comes off it.

    >>> harm([Landing(Fraction(1), [Die(10)]), Landing(Fraction(1), [Die(8)])], armor=2, hp=4)
    Harm(mean=Fraction(73, 16), reaches_str=Fraction(11, 20))
    """

    def more_than(damage: int) -> Fraction:
        each_no_more = (
            1 - chance * (1 - highest_at_most(dice, damage + armor)) for chance, dice in landings
        )
        return 1 - math.prod(each_no_more, start=Fraction(1))

    most = max(die.sides for landing in landings for die in landing.dice) - armor
    mean = sum(map(more_than, range(most)), Fraction(0))
    return Harm(mean, None if hp is None else more_than(hp))


def harms(panel: Panel, attacks: Sequence[Attack]) -> dict[Choice, Harm]:
    """For each choice that the character has. A score that is yet to be rolled gives no save."""
    assert panel.character
    choices: list[Choice] = [FIGHT_BACK]
    if panel.variant == defense.SIMPLE or panel.has_odds:
        choices += [defense.DODGE, defense.BLOCK] if panel.can_block else [defense.DODGE]
    armor, hp = panel.character.total_armor, panel.character.hp_to_lose
    return {
        choice: harm([_landing(panel, choice, attack) for attack in attacks], armor, hp)
        for choice in choices
    }


def best(harm_of: dict[Choice, Harm]) -> list[Choice]:
    """The choices with the least mean damage. Fighting back wins a tie, as it deals damage too."""
    least = min(each.mean for each in harm_of.values())
    tied = [choice for choice, each in harm_of.items() if each.mean == least]
    return [FIGHT_BACK] if FIGHT_BACK in tied else tied


def parry_won(panel: Panel, attack: Attack) -> Fraction:
    """The chance to win a parry of `attack`."""
    return defense.parry(weapon_dice(panel.parry_weapon.damage), *plain_dice(attack)).win


def _landing(panel: Panel, choice: Choice, attack: Attack) -> Landing:
    assert attack.type
    whole = Landing(Fraction(1), plain_dice(attack))
    if choice is FIGHT_BACK or not choice.edge(attack.type):
        return whole
    if panel.variant == defense.SIMPLE:
        return (
            whole._replace(dice=[rules.IMPAIRED]) if attack.type in choice.good_against else whole
        )
    fails = 1 - panel.answer(choice, attack.type).worth
    return Landing(fails, [rules.ENHANCED] if "enhanced" in panel.optional_rules else whole.dice)
