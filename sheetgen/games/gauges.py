"""The editor can draw these values as something to click."""

from typing import Literal, NamedTuple

from sheetgen.core.problems import KeyPath


class Gauge(NamedTuple):
    """It has `total` boxes for the value at `path`.

    A click sets a number to the boxes that are then `marked`, or to those that are `left`. The
    `slots` of a list are only shown, with `used` of them filled. A `supply` is an entry's uses, of
    which `used` are spent.
    """

    path: KeyPath
    total: int
    counts: Literal["marked", "left", "slots", "supply"]
    used: int = 0


class AttackToType(NamedTuple):
    """The editor shows its `types` to click, at its foe.

    The type goes to `path`. If that is a stat line, this is its attack of the given `number`.
    """

    foe: KeyPath
    name: str
    type: str | None
    types: tuple[str, ...]
    path: KeyPath
    number: int | None = None
