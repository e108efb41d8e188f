"""Damage as people write it: `d8`, `1d8`, `d6 + d6`, and for foes `2d6` and `d6+1` too."""

import re
from dataclasses import dataclass

from sheetgen.core.dice import Die
from sheetgen.core.problems import Place
from sheetgen.core.words import listed, quoted
from sheetgen.games.cairn import rules
from sheetgen.records.scalars import InvalidValue, ScalarShape
from sheetgen.records.shape import Definitions, Schema

_DIE = r"[0-9]{0,2}[dD] ?[0-9]{1,3}"
DAMAGE = rf"{_DIE}(?: ?\+ ?{_DIE}){{0,3}}(?: ?[+-] ?[0-9]{{1,2}})?"


def spelled(damage: str) -> str:
    return re.sub(r"\b1d", "d", damage.lower().replace(" ", ""))


def weapon_dice(damage: str) -> tuple[Die, ...]:
    """The dice of which the highest counts, or none if that is not what `damage` is."""
    known = {str(die): die for die in rules.DAMAGE_DICE}
    terms = damage.split("+")
    return tuple(known[term] for term in terms) if set(terms) <= known.keys() else ()


@dataclass
class Damage(ScalarShape):
    """A character's weapon has to be Cairn's own dice, since its odds are worked out."""

    of_weapon: bool

    def parse(self, text: str, label: str, place: Place) -> str:
        typed = f"d{text}" if text in (str(die.sides) for die in rules.DAMAGE_DICE) else text
        if re.fullmatch(DAMAGE, typed) and (not self.of_weapon or weapon_dice(spelled(typed))):
            return spelled(typed)
        raise InvalidValue(f"{label} cannot be {quoted(text)}; {DAMAGE_ADVICE}")

    def schema(self, definitions: Definitions) -> Schema:
        sides = {"enum": [die.sides for die in rules.DAMAGE_DICE]}
        return {"anyOf": [{"type": "string", "pattern": f"^({DAMAGE}|[0-9]+)$"}, sides]}


DAMAGE_ADVICE = (
    f"write {listed(rules.DAMAGE_DICE, 'or')}, or d6+d6 for two dice of which the higher counts"
)
