"""A gauge is a number that the editor can draw as boxes."""

from typing import Literal, NamedTuple

from sheetgen.core.problems import KeyPath


class Gauge(NamedTuple):
    """It has `total` boxes for the value at `path`.

    A click sets a number to the boxes that are then `marked`, or to those that are `left`. The
    `slots` of a list are only shown, with `used` of them filled.
    """

    path: KeyPath
    total: int
    counts: Literal["marked", "left", "slots"]
    used: int = 0
