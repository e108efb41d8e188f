"""One character's own answers to each type of attack."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from sheetgen.core.wording import _
from sheetgen.games.cairn import defense, rules
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.damage import weapon_dice
from sheetgen.games.cairn.items import Item
from sheetgen.games.cairn.tokens import meanings_in


class Answer(NamedTuple):
    """`edge` is how the save is rolled. In the Simple variant `worth` is 1 for Impaired, or 0."""

    edge: defense.Edge | None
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

    def answer(self, choice: defense.Defense, attack: str) -> Answer:
        """What `choice` does for this character against a type of attack."""
        edge = choice.edge(attack, self.optional_rules)
        if edge is None or (choice is defense.BLOCK and not self.can_block):
            return Answer(None, Fraction(0))
        if self.character and self.variant == defense.ACTIVE:
            score = self.character.score(choice.attribute)
            return Answer(edge, choice.chance(score, self.character.total_armor, edge))
        return Answer(edge, Fraction(attack in choice.good_against))

    def better(self, attack: str) -> list[defense.Defense]:
        """Both if they are as good as each other, and neither if neither helps."""
        worth = {choice: self.answer(choice, attack).worth for choice in defense.DEFENSES}
        return [choice for choice in worth if 0 < worth[choice] == max(worth.values())]

    @property
    def weapon(self) -> Item:
        """The one that wins the most parries, over all the dice that a foe may roll."""
        carried = self.character.inventory if self.character else ()
        weapons = [item for item in carried if item.damage]
        unarmed = Item(name=_("Unarmed"), damage=str(rules.UNARMED))
        return max(weapons, key=_parries_won, default=unarmed)


def parries(damage: str) -> list[defense.Parry]:
    """A weapon's odds against each die that a foe may roll."""
    return [defense.parry(weapon_dice(damage), die) for die in rules.DAMAGE_DICE]


def _parries_won(weapon: Item) -> Fraction:
    return sum((parry.win for parry in parries(weapon.damage)), Fraction(0))


def _is_shield(item: Item) -> bool:
    meanings = set(meanings_in(re.sub("[-'’]", " ", item.name)))
    # A spellbook or a scroll may well be called Shield.
    return "shield" in meanings and not meanings & {"spell", "scroll"}
