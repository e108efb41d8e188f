"""An attack of a foe or a pet, and its short form: `bite (d6, fast)`."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheetgen.core.words import closest, listed, quoted, without_emphasis
from sheetgen.games.cairn.damage import Damage
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.tags import AMOUNTS, CairnTags
from sheetgen.games.cairn.tokens import tokenize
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
        for note in entry.notes:
            kept = f"{quoted(note)} is kept as a note"
            tokens = tokenize(without_emphasis(note))
            ends = tokens[:1] + tokens[-1:]
            if "type" not in entry.tags and (meant := closest(note, ATTACK_TYPES, 0.75)):
                yield f'{kept}; did you mean "{meant}"?'
            elif any(token.meaning in (*ATTACK_TYPES, "blast") for token in ends):
                yield f'{kept}; an attack has one type, between commas, as in "(d6, fast, blast)"'
            elif any(token.meaning == "detachment" for token in tokens):
                yield f'{kept}; if the foe is one, write ", detachment" after the brackets'
            elif any(token.meaning in AMOUNTS for token in tokens[1:2]):
                continue
            elif any(
                token.kind == "dice" for token in (ends if "damage" in entry.tags else tokens)
            ):
                yield f'{kept}; an attack has one damage, which comes first, as in "spit (d6 acid)"'


ATTACK_TAGS = _AttackTags()
ATTACK = Record.of(Attack, "an attack", expand=ATTACK_TAGS.expand, short=ATTACK_TAGS.after_colon)
