"""Load our own data files, and draw from those that pregens are made of."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from random import Random
from typing import Any, TypeVar

import yaml

from sheetgen.core.dice import Die

T = TypeVar("T")


def table(package: str | None, name: str) -> Any:
    text = (files(package or "") / name).read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def shuffled(things: Iterable[T], random: Random) -> list[T]:
    """Shuffle with random() alone, the one method that Python keeps the same for a seed."""
    return sorted(things, key=lambda _: random.random())


def deck(things: Sequence[T], random: Random) -> Iterator[T]:
    """Draw endlessly, so that nothing comes again until half of the others have come."""
    order = shuffled(things, random)
    half = len(things) // 2
    while True:
        yield from order
        order = shuffled(order[:half], random) + shuffled(order[half:], random)


def roll(dice: Iterable[Die], random: Random) -> int:
    return sum(1 + int(random.random() * die.sides) for die in dice)
