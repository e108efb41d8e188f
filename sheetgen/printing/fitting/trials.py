"""Find the largest of several looks that fits."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

AnyLook = TypeVar("AnyLook")


class Trial(NamedTuple):
    """A trial is some HTML laid out by itself. Its lengths are in millimeters."""

    pages: int
    height: float  # Of what stands on its first page.
    widths: list[float]  # Of the text in each `data-measure`, were it on one line.
    is_too_wide: bool  # A line in a `data-measure` runs out of its box.

    def fits(self, room: float = math.inf) -> bool:
        return self.pages == 1 and self.height <= room and not self.is_too_wide


def first_that_fits(looks: Sequence[AnyLook], fits: Callable[[AnyLook], bool]) -> AnyLook:
    """Return the first look that fits, or else the last. They go from the largest down.

    >>> first_that_fits([30, 24, 18, 12], lambda size: size < 20)
    18
    """
    # The first usually fits, so it is tried before the search.
    if len(looks) == 1 or fits(looks[0]):
        return looks[0]
    return looks[bisect_left(looks, True, 1, len(looks) - 1, key=fits)]
