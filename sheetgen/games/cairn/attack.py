"""An attack of a foe or a pet, and its short form: `bite (d6, fast)`."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheetgen.core.words import closest, listed, quoted, without_emphasis
from sheetgen.games.cairn.damage import Damage
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.tags import AMOUNTS, CairnTags
from sheetgen.games.cairn.tokens import Token, labels_with_numbers, tokenize
from sheetgen.games.tagged import Tagged
from sheetgen.records.record import Record, key
from sheetgen.records.scalars import FLAG, NAME, TEXT, Choice


@dataclass(frozen=True, kw_only=True)
class Attack:
    """One way in which a foe does harm."""

    name: str = key(NAME, "what it is called")
    damage: str = key(Damage(of_weapon=False), "its damage die, such as d8 or d6+d6", "")
    type: str | None = key(Choice("attack type", ATTACK_TYPES), listed(ATTACK_TYPES, "or"), None)
    blast: bool = key(FLAG, "hits all in an area", False)
    note: str = key(TEXT, "anything else about it", "", aliases=("notes",))


class _AttackTags(CairnTags):
    keys = ("damage", "type", "blast")

    def warnings(self, entry: Tagged) -> Iterator[str]:
        for words in (entry.name, *entry.notes):
            is_name = words is entry.name
            if fix := _fix(words, entry, is_name=is_name):
                yield f"{quoted(words)} is kept as {'a name' if is_name else 'a note'}; {fix}"


def _fix(words: str, entry: Tagged, *, is_name: bool) -> str | None:
    """A name may well be Strong Arm or Rot Blast, so less is asked of one."""
    tokens = tokenize(without_emphasis(words))
    meanings = [token.meaning for token in tokens]
    if not is_name and "type" not in entry.tags and (meant := closest(words, ATTACK_TYPES, 0.75)):
        return f'did you mean "{meant}"?'
    if "detachment" in meanings:
        return 'if the foe is a detachment, write ", detachment" after the brackets'
    if {"effect", "without"} & set(meanings):  # `ignores 1 Armor`, `WIL save or d4 STR`
        return None
    is_like_a_type = not is_name and {*meanings[:1], *meanings[-1:]} & ATTACK_TYPES.keys()
    is_like_blast = any(token.meaning == "blast" and token.text.islower() for token in tokens)
    if is_like_a_type or (is_like_blast and "blast" not in entry.tags):
        return 'an attack has one type, and each tag stands alone, as in "(d6, fast, blast)"'
    if any(token.kind == "dice" and after not in AMOUNTS for token, after in _with_next(tokens)):
        return 'an attack has one damage, which comes first, as in "spit (d6 acid)"'
    if any(labels_with_numbers(tokens)):
        return 'write a score of the foe\'s own between commas, as in ", 8 WIL,"'
    return None


def _with_next(tokens: list[Token]) -> Iterator[tuple[Token, str]]:
    """Each token, with the meaning of the one after it."""
    return zip(tokens, [*(token.meaning for token in tokens[1:]), ""], strict=False)


ATTACK_TAGS = _AttackTags()
ATTACK = Record.of(Attack, "an attack", expand=ATTACK_TAGS.expand, short=ATTACK_TAGS.after_colon)
