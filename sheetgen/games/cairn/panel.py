"""A panel has one character's own answers to each type of attack."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from sheetgen.games.cairn import defense, rules, weapons
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.items import Item
from sheetgen.games.cairn.parsing import vocabulary_of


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
        left = (item for item in self.character.inventory if item.uses != 0)
        return any(item.damage or _is_shield(item) for item in left)

    @property
    def has_odds(self) -> bool:
        if self.character is None or self.variant != defense.ACTIVE:
            return False
        return all(self.score(each) is not None for each in defense.DEFENSES)

    def score(self, choice: defense.Defense) -> int | None:
        """Return what the save of a Dodge or a Block is rolled against."""
        assert self.character
        return self.character.score(self.character.terms.attribute_keys[choice.attribute])

    def answer(self, choice: defense.Defense, attack: str) -> Answer:
        edge = choice.edge(attack, self.optional_rules)
        if edge is None or (choice is defense.BLOCK and not self.can_block):
            return Answer(None, Fraction(0))
        if self.character and self.has_odds:
            score = self.score(choice) or 0
            return Answer(edge, choice.chance(score, self.character.total_armor, edge))
        return Answer(edge, Fraction(attack in choice.good_against))

    def better(self, attack: str) -> list[defense.Defense]:
        """Both are returned if they are as good as each other, and neither if neither helps."""
        worth = {choice: self.answer(choice, attack).worth for choice in defense.DEFENSES}
        return [choice for choice in worth if 0 < worth[choice] == max(worth.values())]

    @cached_property
    def weapon(self) -> Item:
        """They fight back with this one, and its damage is what they would roll now."""
        return self._as_it_rolls(weapons.best(self.character.inventory if self.character else ()))

    @cached_property
    def parry_weapon(self) -> Item:
        """They parry with the one that they chose, or else with their best."""
        chosen = self.character and weapons.named(
            self.character.parry_with, self.character.inventory
        )
        return self._as_it_rolls(chosen) if chosen else self.weapon

    @property
    def parries_unarmed(self) -> bool:
        carried = self.character.inventory if self.character else ()
        return not weapons.named(self.parry_weapon.name, carried)

    def _as_it_rolls(self, weapon: Item) -> Item:
        is_impaired = self.character and self.character.is_panicked
        return replace(weapon, damage=str(rules.IMPAIRED)) if is_impaired else weapon


def _is_shield(item: Item) -> bool:
    meanings = set(vocabulary_of(item.terms).meanings_in(re.sub("[-'’]", " ", item.name)))
    # A spellbook or a scroll may well be called Shield.
    return "shield" in meanings and not meanings & {"spell", "scroll"}
