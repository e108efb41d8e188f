"""Define the values that the editor draws as boxes to click."""

from typing import Literal, NamedTuple

from sheetgen.core.problems import KeyPath


class Gauge(NamedTuple):
    """Has `total` boxes for the value at `path`.

    A click sets a number to the boxes that are then `marked`, or to those that are `left`. The
    `slots` of a list are only shown, with `used` of them filled. A `supply` is an entry's uses, of
    which `used` are spent.
    """

    path: KeyPath
    total: int
    counts: Literal["marked", "left", "slots", "supply"]
    used: int = 0
