"""Work out exactly what attacks that arrive together do to one character."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from sheetgen.core.dice import Die, highest_at_most
from sheetgen.games.cairn import defense, rules
from sheetgen.games.cairn.attack import Attack
from sheetgen.games.cairn.damage import weapon_dice
from sheetgen.games.cairn.panel import Panel

FIGHT_BACK = None  # As a choice: no defense meets the attacks.
DefenseChoice = defense.Defense | None

_PLAIN_DICE = re.compile(r"d[1-9][0-9]?(\+d[1-9][0-9]?)*")


class Landing(NamedTuple):
    chance: Fraction
    dice: Sequence[Die]
    ignores_armor: bool = False


class Harm(NamedTuple):
    """Holds the mean damage, and the chance that it reaches STR if the character's HP is known."""

    mean: Fraction
    reaches_str: Fraction | None


def plain_dice(attack: Attack) -> list[Die]:
    """Return the dice of which the highest counts. There are none for `2d6` or `d6+1`."""
    if not _PLAIN_DICE.fullmatch(attack.damage):
        return []
    return [Die(int(term[1:])) for term in attack.damage.split("+")]


def harm(landings: Sequence[Landing], armor: int, hp: int | None) -> Harm:
    """Work out the harm that these attacks do together.

    The highest die that lands counts, and Armor comes off it unless its attack ignores that.

    >>> harm([Landing(Fraction(1), [Die(10)]), Landing(Fraction(1), [Die(8)])], armor=2, hp=4)
    Harm(mean=Fraction(73, 16), reaches_str=Fraction(11, 20))
    """
    piercing = _highest([each for each in landings if each.ignores_armor])
    usual = _highest([each for each in landings if not each.ignores_armor])
    mean = reaches_str = Fraction(0)
    for through, against in product(piercing, usual):
        # Of two dice that tie, the one that does more harm counts.
        damage = through if through >= against else max(against - armor, 0)
        chance = piercing[through] * usual[against]
        mean += damage * chance
        if hp is not None and damage > hp:
            reaches_str += chance
    return Harm(mean, None if hp is None else reaches_str)


def _highest(landings: Sequence[Landing]) -> dict[int, Fraction]:
    """Return the chance of each highest roll, which is 0 where nothing lands."""
    most = max((die.sides for landing in landings for die in landing.dice), default=0)
    chances = {}
    below = Fraction(0)
    for face in range(most + 1):
        no_higher = (1 - each.chance * (1 - highest_at_most(each.dice, face)) for each in landings)
        at_most = math.prod(no_higher, start=Fraction(1))
        chances[face] = at_most - below
        below = at_most
    return chances


def harms(panel: Panel, attacks: Sequence[Attack]) -> dict[DefenseChoice, Harm]:
    """Work out each choice that the character has. A score yet to be rolled gives no save."""
    assert panel.character
    if panel.character.downfall in (rules.DEAD, rules.PARALYZED):
        return {}
    choices: list[DefenseChoice] = [FIGHT_BACK]
    if panel.variant == defense.SIMPLE or panel.has_odds:
        choices.append(defense.DODGE)
        if panel.can_block:
            choices.append(defense.BLOCK)
    armor, hp = panel.character.total_armor, panel.character.score("hp")
    return {
        choice: harm([_landing(panel, choice, attack) for attack in attacks], armor, hp)
        for choice in choices
    }


def best(harm_of: dict[DefenseChoice, Harm]) -> list[DefenseChoice]:
    """Return the choices with the least mean damage. Fighting back wins a tie, as it deals some."""
    least = min(each.mean for each in harm_of.values())
    tied = [choice for choice, each in harm_of.items() if each.mean == least]
    return [FIGHT_BACK] if FIGHT_BACK in tied else tied


def has_a_best_answer(attack: Attack, variant: str) -> bool:
    """Tell whether there is a best way to meet this attack.

    In the Simple variant a defense only impairs, which does nothing to a d4.
    """
    if variant == defense.NONE or not attack.type:
        return False
    is_no_weaker = variant == defense.SIMPLE and plain_dice(attack) == [rules.IMPAIRED]
    return not (is_no_weaker and defense.best_answers(attack.type))


def worth_a_row(party: Sequence[dict[DefenseChoice, Harm]]) -> list[DefenseChoice]:
    """List the choices, but for a defense that leaves everyone as fighting back does."""
    rows: list[DefenseChoice] = [FIGHT_BACK]
    for choice in defense.DEFENSES:
        if any(choice in each and each[choice] != each[FIGHT_BACK] for each in party):
            rows.append(choice)
    return rows


def best_for_all(party: Sequence[dict[DefenseChoice, Harm]]) -> list[DefenseChoice]:
    """Return what is best for every one of them, if it is the same."""
    first, *others = (best(each) if len(each) > 1 else [] for each in party)
    return first if all(each == first for each in others) else []


def parry_won(panel: Panel, attack: Attack) -> Fraction:
    return defense.parry(weapon_dice(panel.parry_weapon.damage), *plain_dice(attack)).win


def _landing(panel: Panel, choice: DefenseChoice, attack: Attack) -> Landing:
    assert attack.type
    whole = Landing(Fraction(1), plain_dice(attack), attack.ignores_armor)
    if choice is FIGHT_BACK or not choice.edge(attack.type):
        return whole
    if panel.variant == defense.SIMPLE:
        is_impaired = attack.type in choice.good_against
        return whole._replace(dice=[rules.IMPAIRED]) if is_impaired else whole
    fails = 1 - panel.worth(choice, attack.type)
    dice = [rules.ENHANCED] if "enhanced" in panel.optional_rules else whole.dice
    return whole._replace(chance=fails, dice=dice)
