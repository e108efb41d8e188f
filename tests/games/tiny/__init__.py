"""A third game, with no `stats` and a variant of its own. It uses only what any game may."""

from dataclasses import dataclass
from itertools import repeat

from sheetgen.games.game import Game
from sheetgen.games.rosters import roster_format
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Record, key
from sheetgen.records.scalars import COPIES, NAME, TEXT, Integer


@dataclass(frozen=True, kw_only=True)
class Trick:
    name: str = key(NAME, "what it is called")
    note: str = key(TEXT, "what it does", "")


@dataclass(frozen=True, kw_only=True)
class Mouse:
    name: str = key(NAME, "what they are called")
    nerve: int = key(Integer(1, 6), "how brave they are")
    tricks: tuple = key(ListOf(Named(Record.of(Trick, "a trick"))), "what they can do", ())


@dataclass(frozen=True, kw_only=True)
class Cat:
    name: str = key(NAME, "what it is called")
    count: int = key(COPIES, "how many there are", 1)
    claws: int = key(Integer(), "how sharp it is", 0)


MOUSE = Record.of(Mouse, "a mouse")
TINY = Game(
    name="tiny",
    title="TINY mice",
    package=__name__,
    character=MOUSE,
    roster=roster_format("TINY mice", MOUSE, signature=["nerve"], lists={"trick": "tricks"}),
    foe=Record.of(Cat, "a cat"),
    pregens=lambda _random: repeat({"nerve": 2}),
    variants=("cozy", "grim"),
    optional_rules={"owls": "grim"},
)
