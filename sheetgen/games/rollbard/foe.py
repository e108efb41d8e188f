"""Declare a Rollbard foe. The rules give it no stats, only a difficulty for each attack."""

from sheetgen.games.base import BaseFoe, Titled
from sheetgen.games.rollbard import rules
from sheetgen.games.rollbard.attack_tags import ATTACK_TAGS
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Record, frozen_model, key
from sheetgen.records.scalars import TEXT, Choice, Integer


@frozen_model
class Attack(Titled):
    difficulty: str | None = key(
        Choice("difficulty", rules.TARGETS), "how hard it is to defend against", None
    )
    defend_with: str | None = key(Choice("stat", rules.STATS), "a stat to suggest", None)
    note: str = key(TEXT, "anything else about it", "", aliases=("notes",))


_ATTACK = Record.of(Attack, "an attack", expand=ATTACK_TAGS.expand, short=ATTACK_TAGS.after_colon)


@frozen_model
class Foe(BaseFoe):
    difficulty: str | None = key(
        Choice("difficulty", rules.TARGETS), "how hard the roll to beat it is", None, after="image"
    )
    hits: int | None = key(Integer(1, 30), "boxes for the GM's own count of hits on it", None)
    attacks: tuple[Attack, ...] = key(ListOf(Named(_ATTACK)), "its attacks", (), after="notes")


FOE = Record.of(Foe, "a foe")
