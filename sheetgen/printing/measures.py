"""What a layout tells us about a zone, and what a zone hands on to the extra page."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.printing.entries import Entry
from sheetgen.printing.text.styled import StyledText

TIGHTEST = 3  # The styles have a class for each step.
UNLIMITED = 10**9


class Line(NamedTuple):
    """A laid-out line of a story."""

    passage: int  # Which of its zone's passages it is in.
    is_first: bool  # Of its paragraph.
    letters: int
    width: float
    height: float
    bottom: float


class Measure(NamedTuple):
    """A zone as it was laid out, in pixels from the top of the page."""

    top: float
    limit: float  # Where its room ends.
    overflow: float  # Less than 0 by the room that is left.
    spare: dict[str, list[float]]  # The heights of each group's empty lines.
    width: float = 0
    lines: Sequence[Line] = ()


class Leftover(NamedTuple):
    """What goes to the extra page: the rest of a text, or some entries."""

    key: str
    heading: str
    text: StyledText = ()
    entries: Sequence[Entry] = ()
