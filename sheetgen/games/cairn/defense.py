"""The soulslike defense rules, and their exact odds."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from sheetgen.dice import Die, either, highest_at_most
from sheetgen.games.cairn import rules

SIMPLE, ACTIVE = VARIANTS = ("simple", "active")
OPTIONAL_RULES = {"disadvantage": ACTIVE, "enhanced": ACTIVE}

ATTACK_TYPES = {
    "weak": "nothing special: goblins, skeletons",
    "fast": "too quick to dodge well: rapiers, daggers, bows",
    "strong": "slow and heavy: hammers, an ogre’s fist",
    "sweeping": "magic, dragon breath",
}


class Option(NamedTuple):
    name: str
    attribute: str
    armor_sign: int  # Armor is added to the roll, or subtracted from it.
    good_against: tuple[str, str]
    poor_against: str

    def edge(self, attack: str, optional_rules: Collection[str] = ()) -> str | None:
        """How the Active save is rolled. None where the option does not work at all."""
        if attack in self.good_against:
            return "advantage"
        if attack == self.poor_against:
            return "disadvantage" if "disadvantage" in optional_rules else "plain"
        return None

    def chance(self, score: int, armor: int, edge: str) -> Fraction:
        faces = rules.SAVE_DIE.faces
        passing = sum(rules.passes(face, score, self.armor_sign * armor) for face in faces)
        once = Fraction(passing, len(faces))
        return {"plain": once, "advantage": either(once, once), "disadvantage": once * once}[edge]


DODGE = Option("Dodge", "dex", +1, ("strong", "weak"), "fast")
BLOCK = Option("Block", "str", -1, ("fast", "weak"), "strong")
OPTIONS = (DODGE, BLOCK)


class Parry(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def best_answers(attack: str) -> list[str]:
    return [option.name for option in OPTIONS if attack in option.good_against]


def parry(weapon: Sequence[Die], against: Die) -> Parry:
    """With two weapons only the higher die counts."""
    win = sum(1 - highest_at_most(weapon, face) for face in against.faces)
    lose = sum(highest_at_most(weapon, face - 1) for face in against.faces)
    chances = Fraction(win, against.sides), Fraction(lose, against.sides)
    return Parry(chances[0], 1 - sum(chances, Fraction()), chances[1])
