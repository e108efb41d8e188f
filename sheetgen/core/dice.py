"""Work out the exact odds of dice."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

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
