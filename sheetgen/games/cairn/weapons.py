"""Choose the weapon that a character fights and parries with."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache

from sheetgen.core.problems import Report
from sheetgen.core.wording import _
from sheetgen.core.words import did_you_mean, fold, quoted, some_quoted
from sheetgen.games.cairn import defense, rules
from sheetgen.games.cairn.damage import weapon_dice
from sheetgen.games.cairn.items import Item
from sheetgen.games.cairn.terms import Terms
from sheetgen.records.shape import Validated


@cache
def parries(damage: str) -> list[defense.Parry]:
    return [defense.parry(weapon_dice(damage), die) for die in rules.DAMAGE_DICE]


def best(carried: Iterable[Item]) -> Item:
    """Return the weapon that wins most parries. A bomb or a last dart is nothing to parry with."""
    lasting = [
        item
        for item in _weapons(carried)
        if not item.blast and (item.uses is None or item.uses > 1)
    ]
    unarmed = Item(name=_("Unarmed"), damage=str(rules.UNARMED))
    return max(lasting, key=_parries_won, default=unarmed)


def is_worth_naming(weapon: Item, terms: Terms) -> bool:
    """Tell whether to print a weapon. To fight unarmed with a die is one of Cairn's rules."""
    return terms.has_cairns_rules or weapon.terms == terms


def named(name: str, carried: Sequence[Item]) -> Item | None:
    """Find a weapon by its name, in any case. `Dagger (d6)`, as it is typed, also names one."""
    weapons = _weapons(carried)
    for spelling in (name, name.rpartition("(")[0], re.split(r"[.:] | - ", name)[0]):
        for weapon in weapons:
            if fold(weapon.name) == fold(spelling):
                return weapon
    return None


def can_parry_with(character: Validated, report: Report) -> None:
    typed, inventory = character["parry_with"], character["inventory"]
    carried = inventory.valid_parts()
    has_other_errors = len(carried) < len(inventory.parts)
    if not typed.value or has_other_errors or named(typed.value, carried):
        return
    weapons = [item.name for item in _weapons(carried)]
    if any(fold(item.name) == fold(typed.value) for item in carried):
        fix = 'it has no damage die with odds; give it one in the inventory, as in "Dagger (d6)"'
    elif weapons:
        fix = did_you_mean(typed.value, weapons) or f"the weapons there are {some_quoted(weapons)}"
    else:
        fix = "add it there with its damage die, or leave parry_with out"
    message = f"parry_with names {quoted(typed.value)}, which is no weapon in the inventory; {fix}"
    report.broken_rule(typed.place, message)


def _weapons(carried: Iterable[Item]) -> list[Item]:
    """Return the items with damage that we have odds for, which `2d6` is not."""
    return [item for item in carried if weapon_dice(item.damage)]


def _parries_won(weapon: Item) -> Fraction:
    return sum((parry.win for parry in parries(weapon.damage)), Fraction(0))
