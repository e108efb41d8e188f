"""Declare an attack of a foe or a pet. Its short form is `bite (d6, fast)`."""

from functools import cached_property

from sheetgen.core.words import listed, split_outside_brackets
from sheetgen.games.base import Titled
from sheetgen.games.cairn.damage import Damage
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.parsing import AttackTags, Vocabulary
from sheetgen.games.cairn.records import Model, record_of
from sheetgen.printing.text.markdown import parse
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import frozen_model, key
from sheetgen.records.scalars import FLAG, TEXT, Choice


@frozen_model
class Attack(Model, Titled):
    damage: str = key(Damage(of_weapon=False), "its damage die, such as d8 or d6+d6", "")
    type: str | None = key(Choice("attack type", ATTACK_TYPES), listed(ATTACK_TYPES, "or"), None)
    blast: bool = key(FLAG, "hits all in an area", False)
    note: str = key(TEXT, "anything else about it", "", aliases=("notes",))

    @cached_property
    def ignores_armor(self) -> bool:
        return any(map(self._says_ignores_armor, self._phrases))

    @cached_property
    def uncounted(self) -> str:
        """Return the rest of the note, which may change the damage in ways no figure counts."""
        return ", ".join(each for each in self._phrases if not self._says_ignores_armor(each))

    @property
    def _phrases(self) -> list[str]:
        plain = "\n".join(block.text for block in parse(self.note))
        return split_outside_brackets(plain, ",;\n")

    def _says_ignores_armor(self, phrase: str) -> bool:
        """Tell whether it says just that: `ignores 1 Armor` and `ignores metal armor` do not."""
        tokens = self.vocabulary.tokenize(phrase.removesuffix("."))
        return [token.meaning for token in tokens] == ["ignores", "armor"]


def attack_list(vocabulary: Vocabulary) -> ListOf:
    tags = AttackTags(vocabulary)
    record = record_of(
        Attack,
        "an attack",
        vocabulary,
        expand=tags.expand,
        short=tags.after_colon,
        retagged=tags.retagged,
    )
    return ListOf(Named(record))
