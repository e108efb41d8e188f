"""One character's own answers to each type of attack."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from sheetgen.games.cairn import defense, weapons
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.items import Item
from sheetgen.games.cairn.tokens import meanings_in


class Answer(NamedTuple):
    """`edge` is how the save is rolled. `worth` is its chance; with no odds, 1 if it suits."""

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

    @property
    def has_odds(self) -> bool:
        """Whether there are saves to make, and scores to make them against."""
        if self.character is None or self.variant != defense.ACTIVE:
            return False
        return all(self.character.score(each.attribute) is not None for each in defense.DEFENSES)

    def answer(self, choice: defense.Defense, attack: str) -> Answer:
        """What `choice` does for this character against a type of attack."""
        edge = choice.edge(attack, self.optional_rules)
        if edge is None or (choice is defense.BLOCK and not self.can_block):
            return Answer(None, Fraction(0))
        if self.character and self.has_odds:
            score = self.character.score(choice.attribute) or 0
            return Answer(edge, choice.chance(score, self.character.total_armor, edge))
        return Answer(edge, Fraction(attack in choice.good_against))

    def better(self, attack: str) -> list[defense.Defense]:
        """Both if they are as good as each other, and neither if neither helps."""
        worth = {choice: self.answer(choice, attack).worth for choice in defense.DEFENSES}
        return [choice for choice in worth if 0 < worth[choice] == max(worth.values())]

    @property
    def weapon(self) -> Item:
        """The one to fight back with."""
        return weapons.best(self.character.inventory if self.character else ())

    @property
    def parry_weapon(self) -> Item:
        """The one that the character chose, else their best."""
        if self.character is None or not self.character.parry_with:
            return self.weapon
        return weapons.named(self.character.parry_with, self.character.inventory) or self.weapon


def _is_shield(item: Item) -> bool:
    meanings = set(meanings_in(re.sub("[-'’]", " ", item.name)))
    # A spellbook or a scroll may well be called Shield.
    return "shield" in meanings and not meanings & {"spell", "scroll"}
