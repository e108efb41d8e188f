"""A trial lays some HTML out by itself, to find the largest of several looks that fits."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

Look = TypeVar("Look")


class Trial(NamedTuple):
    """Its lengths are in millimeters."""

    pages: int
    height: float  # This is of what stands on its first page.
    widths: list[float]  # These are of the text in each `data-measure`, were it on one line.
    is_too_wide: bool  # A line in a `data-measure` runs out of its box.

    def fits(self, room: float = math.inf) -> bool:
        return self.pages == 1 and self.height <= room and not self.is_too_wide


def first_that_fits(looks: Sequence[Look], fits: Callable[[Look], bool]) -> Look:
    """The `looks` go from the largest down. The last is taken even if it does not fit.

    >>> first_that_fits([30, 24, 18, 12], lambda size: size < 20)
    18
    """
    # The first usually fits, so it is tried before the search.
    if len(looks) == 1 or fits(looks[0]):
        return looks[0]
    return looks[bisect_left(looks, True, 1, len(looks) - 1, key=fits)]
