"""Roll dice, and work out their exact odds."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple, TypeVar

T = TypeVar("T")
# What people write for a die: d6, the German W6 and the Polish k6.
DIE_LETTERS = "dDwWkK"


@dataclass(frozen=True, order=True)
class Die:
    sides: int

    def __str__(self) -> str:
        return f"d{self.sides}"

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    def at_most(self, face: int) -> Fraction:
        ways = min(max(face, 0), self.sides)
        return Fraction(ways, self.sides)

    def at_least(self, face: int) -> Fraction:
        return 1 - self.at_most(face - 1)


D20 = Die(20)


def either(first: Fraction, second: Fraction) -> Fraction:
    """Return the chance that at least one of two separate rolls succeeds."""
    return 1 - (1 - first) * (1 - second)


def highest_at_most(dice: Iterable[Die], face: int) -> Fraction:
    return math.prod((die.at_most(face) for die in dice), start=Fraction(1))


def rounded(number: Fraction) -> int:
    """Round a half up, where round() would go to the even number."""
    return math.floor(number + Fraction(1, 2))


_ROLL = re.compile(
    rf"([1-9][0-9]?)? ?[{DIE_LETTERS}]([1-9][0-9]{{0,2}})(?: ?([+-]) ?([0-9]{{1,6}}))?"
)


class Roll(NamedTuple):
    """A roll adds up some dice and a bonus.

    >>> str(Roll.of("2D20 + 10")), Roll.of("1d6").most, Roll.of("six")
    ('2d20+10', 6, None)
    """

    dice: int
    die: Die
    bonus: int = 0

    @classmethod
    def of(cls, text: str) -> "Roll | None":
        if not (found := _ROLL.fullmatch(text)):
            return None
        dice, sides, sign, bonus = found.groups("")
        return cls(int(dice or 1), Die(int(sides)), int(sign + bonus or 0))

    @property
    def most(self) -> int:
        return self.dice * self.die.sides + self.bonus

    def rolled(self, random: Random) -> int:
        faces = (shuffled(self.die.faces, random)[0] for _ in range(self.dice))
        return sum(faces) + self.bonus

    def __str__(self) -> str:
        dice = f"{self.dice}{self.die}" if self.dice > 1 else self.die
        return f"{dice}{self.bonus:+}".removesuffix("+0")


def shuffled(things: Iterable[T], random: Random) -> list[T]:
    """Shuffle with random() alone, the one method that Python keeps the same for a seed."""
    return sorted(things, key=lambda _: random.random())
