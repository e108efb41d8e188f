"""State the soulslike defense rules, and work out their exact odds."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from sheetgen.core.dice import Die, either, highest_at_most
from sheetgen.core.wording import N_
from sheetgen.games.cairn import rules

SIMPLE, ACTIVE, NONE = VARIANTS = ("simple", "active", "none")
OPTIONAL_RULES = {"disadvantage": ACTIVE, "enhanced": ACTIVE}
RULE_LABELS = {"disadvantage": N_("Disadvantage"), "enhanced": N_("Enhanced")}

# How an Active save is rolled.
Edge = Literal["advantage", "plain", "disadvantage"]


class AttackType(NamedTuple):
    label: str
    tag: str
    examples: str


ATTACK_TYPES = {
    "weak": AttackType(N_("Weak"), N_("weak"), N_("nothing special: goblins, skeletons")),
    "fast": AttackType(
        N_("Fast"), N_("fast"), N_("too quick to dodge well: rapiers, daggers, bows")
    ),
    "strong": AttackType(N_("Strong"), N_("strong"), N_("slow and heavy: hammers, an ogre’s fist")),
    "sweeping": AttackType(N_("Sweeping"), N_("sweeping"), N_("magic, dragon breath")),
}


class Defense(NamedTuple):
    name: str
    attribute: int  # Its position among the attributes.
    armor_sign: int  # Armor is added to the roll, or subtracted from it.
    good_against: tuple[str, str]
    poor_against: str

    def edge(self, attack: str, optional_rules: Collection[str] = ()) -> Edge | None:
        """Say how the Active save is rolled. It is None where this defense does not work at all."""
        if attack in self.good_against:
            return "advantage"
        if attack == self.poor_against:
            return "disadvantage" if "disadvantage" in optional_rules else "plain"
        return None

    def chance(self, score: int, armor: int, edge: Edge) -> Fraction:
        faces = rules.SAVE_DIE.faces
        passing = [face for face in faces if rules.passes(face, score, self.armor_sign * armor)]
        once = Fraction(len(passing), len(faces))
        if edge == "advantage":
            return either(once, once)
        return once * once if edge == "disadvantage" else once


DODGE = Defense(N_("Dodge"), 1, +1, ("strong", "weak"), "fast")
BLOCK = Defense(N_("Block"), 0, -1, ("fast", "weak"), "strong")
DEFENSES = (DODGE, BLOCK)


class Parry(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def best_answers(*attacks: str) -> list[Defense]:
    """Return the defenses that are good against all of these types, whoever makes them."""
    return [defense for defense in DEFENSES if set(attacks) <= set(defense.good_against)]


def parry(weapon: Sequence[Die], *against: Die) -> Parry:
    """Work out the odds of a parry.

    Both roll damage, and the higher wins. Of two weapons only the higher die counts.
    """
    win = lose = Fraction(0)
    for face in max(against).faces:
        chance = highest_at_most(against, face) - highest_at_most(against, face - 1)
        win += chance * (1 - highest_at_most(weapon, face))
        lose += chance * highest_at_most(weapon, face - 1)
    return Parry(win, 1 - win - lose, lose)
