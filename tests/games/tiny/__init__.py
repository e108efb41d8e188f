"""This is a third game, with no `stats` and a variant of its own. It has only what a game must."""

from dataclasses import dataclass

from sheetgen.games.base import BaseCharacter, BaseFoe
from sheetgen.games.game import Game
from sheetgen.records.record import Record, key
from sheetgen.records.scalars import Integer


@dataclass(frozen=True, kw_only=True)
class Mouse(BaseCharacter):
    nerve: int = key(Integer(1, 6), "how brave they are", after="details")


TINY = Game(
    name="tiny",
    title="Tiny Mice",
    package=__name__,
    character=Record.of(Mouse, "a mouse"),
    foe=Record.of(BaseFoe, "a cat"),
    variants=("cozy", "grim"),
    optional_rules={"owls": "grim"},
)
