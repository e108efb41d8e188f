"""Read damage as people write it: `d8`, `1d8` or `d6 + d6`, and for foes `2d6` and `d6+1` too."""

import re
from dataclasses import dataclass

from sheetgen.core.dice import DIE_LETTERS, Die
from sheetgen.core.words import listed, quoted
from sheetgen.games.cairn import rules
from sheetgen.records.scalars import InvalidValue, ScalarShape

# Only the usual dice are known by a foreign letter, so that K9 stays a dog.
FOREIGN_DIE = r"[wWkK](?:100|10|12|20|[3468])(?![0-9])"
_DIE = rf"[0-9]{{0,2}}(?:[dD] ?[0-9]{{1,3}}|{FOREIGN_DIE})"
DICE = rf"{_DIE}(?: ?\+ ?{_DIE}){{0,7}}"
MODIFIER = r" ?[+-] ?[0-9]{1,2}"
DAMAGE = rf"{DICE}(?:{MODIFIER})?"
_DICE_BY_NAME = {str(die): die for die in rules.DAMAGE_DICE}
DAMAGE_ADVICE = (
    f"write {listed(rules.DAMAGE_DICE, 'or')}, or d6+d6 for two dice of which the higher counts"
)


def spelled(damage: str) -> str:
    """Spell it in the standard way: `1D8 + d8` is `d8+d8`, and so is `W8+W8`."""
    with_our_letter = re.sub(f"[{DIE_LETTERS}](?=[0-9])", "d", damage.replace(" ", ""))
    return re.sub(r"\b1d", "d", with_our_letter.lower())


def weapon_dice(damage: str) -> list[Die]:
    """Return the dice of which the highest counts, or none if that is not what `damage` is."""
    names = spelled(damage).split("+")
    return [_DICE_BY_NAME[name] for name in names] if set(names) <= _DICE_BY_NAME.keys() else []


def is_sum(damage: str) -> bool:
    """Tell whether it is Cairn's dice in a form that its rules lack, as `2d6` and `d6+1` are."""
    dice = re.findall("d[0-9]+", spelled(damage))
    return bool(weapon_dice("+".join(dice))) and not weapon_dice(damage)


@dataclass
class Damage(ScalarShape):
    """Parses damage. An item's has to be in Cairn's own dice."""

    of_weapon: bool

    def parse(self, text: str, label: str) -> str:
        is_only_sides = f"d{text}" in _DICE_BY_NAME
        damage = f"d{text}" if is_only_sides else text
        if re.fullmatch(DAMAGE, damage) and (
            weapon_dice(damage) or is_sum(damage) or not self.of_weapon
        ):
            return spelled(damage)
        raise InvalidValue(f"{label} cannot be {quoted(text)}; {DAMAGE_ADVICE}")
