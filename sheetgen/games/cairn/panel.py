"""One character's own answers to each type of attack."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from sheetgen.games.cairn import defense, rules
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.damage import weapon_dice
from sheetgen.games.cairn.items import Item

_SHIELD = re.compile(r"(?i)\b(shield|buckler|targe|pavise)s?\b")
# A spellbook or a scroll may well be called Shield.
_SPELL = re.compile(r"(?i)\b(spell|scroll)")


class Answer(NamedTuple):
    """`edge` is how the save is rolled. In the Simple variant `worth` is 1 for Impaired, or 0."""

    edge: str | None
    worth: Fraction


@dataclass
class Panel:
    """With no character, as on a blank sheet, it shows what holds for anyone."""

    character: Character | None
    variant: str
    optional_rules: Collection[str]

    @property
    def can_block(self) -> bool:
        """Only the Simple variant says that a Block needs a weapon or a shield."""
        if self.character is None or self.variant == defense.ACTIVE:
            return True
        return any(item.damage or _is_shield(item) for item in self.character.inventory)

    def answer(self, option: defense.Option, attack: str) -> Answer:
        edge = option.edge(attack, self.optional_rules)
        if edge is None or (option is defense.BLOCK and not self.can_block):
            return Answer(None, Fraction(0))
        if self.character and self.variant == defense.ACTIVE:
            score = self.character.score(option.attribute)
            return Answer(edge, option.chance(score, self.character.armor, edge))
        return Answer(edge, Fraction(attack in option.good_against))

    def better(self, attack: str) -> list[defense.Option]:
        """Both if they are as good as each other, and neither if neither helps."""
        worth = {option: self.answer(option, attack).worth for option in defense.OPTIONS}
        return [option for option in worth if 0 < worth[option] == max(worth.values())]

    @property
    def weapon(self) -> Item:
        """The one that wins the most parries, over all the dice that a foe may roll."""
        carried = self.character.inventory if self.character else ()
        weapons = [item for item in carried if item.damage]
        unarmed = Item(name="Unarmed", damage=str(rules.UNARMED))
        return max(weapons, key=lambda w: sum(p.win for p in parries(w.damage)), default=unarmed)


def parries(damage: str) -> list[defense.Parry]:
    return [defense.parry(weapon_dice(damage), die) for die in rules.DAMAGE_DICE]


def _is_shield(item: Item) -> bool:
    return bool(_SHIELD.search(item.name)) and not _SPELL.search(item.name)
