"""Work out one character's own answers to each type of attack."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from sheetgen.games.cairn import defense, rules, weapons
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.items import Item


@dataclass
class Panel:
    """Gives a character's answers. With none, as on a blank sheet, it gives those for anyone."""

    character: Character | None
    variant: str
    optional_rules: Collection[str]

    @property
    def can_block(self) -> bool:
        """Tell whether they can Block. Only the Simple variant asks for a weapon or a shield."""
        if self.character is None or self.variant == defense.ACTIVE:
            return True
        left = (item for item in self._carried if item.uses != 0)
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

    def worth(self, choice: defense.Defense, attack: str) -> Fraction:
        """Return the chance of a defense's save, or with no odds 1 if it suits the attack."""
        edge = choice.edge(attack, self.optional_rules)
        if edge is None or (choice is defense.BLOCK and not self.can_block):
            return Fraction(0)
        if self.character and self.has_odds:
            return choice.chance(self.score(choice) or 0, self.character.total_armor, edge)
        return Fraction(1 if edge == "advantage" else 0)

    def better(self, attack: str) -> list[defense.Defense]:
        """Return the better defense: both if they are as good, and neither if neither helps."""
        worth = {choice: self.worth(choice, attack) for choice in defense.DEFENSES}
        return [choice for choice in worth if 0 < worth[choice] == max(worth.values())]

    @cached_property
    def weapon(self) -> Item:
        """Return what they fight back with, with the damage that they would roll now."""
        return self._as_it_rolls(weapons.best(self._carried))

    @cached_property
    def parry_weapon(self) -> Item:
        """Return the weapon that they chose to parry with, or else their best."""
        name = self.character.parry_with if self.character else ""
        chosen = weapons.named(name, self._carried)
        return self._as_it_rolls(chosen) if chosen else self.weapon

    @property
    def parries_unarmed(self) -> bool:
        return not weapons.named(self.parry_weapon.name, self._carried)

    @property
    def _carried(self) -> tuple[Item, ...]:
        return self.character.inventory if self.character else ()

    def _as_it_rolls(self, weapon: Item) -> Item:
        is_impaired = self.character and self.character.is_panicked
        return replace(weapon, damage=str(rules.IMPAIRED)) if is_impaired else weapon


def _is_shield(item: Item) -> bool:
    meanings = set(item.vocabulary.meanings_in(re.sub("[-'’]", " ", item.name)))
    # A spellbook or a scroll may well be called Shield.
    return "shield" in meanings and not meanings & {"spell", "scroll"}
