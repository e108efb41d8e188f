"""Fit text to zones: the parts of a page that hold the user's text, and have a limited height."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.printing.entries import Entry
from sheetgen.printing.fitting.lists import split_entries
from sheetgen.printing.text import styled
from sheetgen.printing.text.styled import StyledText

TIGHTEST = 3  # The styles have a class for each step.
UNLIMITED = 10**9
# No zone holds this many letters, so more is never laid out on a first page.
_MOST_LETTERS = 5000
# The search stops within a few words of the answer, since each try costs a layout.
_CLOSE_ENOUGH = 20


class StoryLine(NamedTuple):
    """Holds a line of a story, as it was laid out."""

    passage: int  # Which of its zone's passages it is in.
    starts_a_paragraph: bool
    letters: int
    height: float
    bottom: float


class Measure(NamedTuple):
    """Holds a zone as it was laid out, in pixels from the top of the page."""

    top: float
    limit: float  # Its room ends here.
    overflow: float  # Less than 0 by the room that is left.
    spare: dict[str, list[float]]  # The heights of each group's empty lines.
    width: float = 0
    lines: Sequence[StoryLine] = ()


class Leftover(NamedTuple):
    """Holds the rest of a text, or some entries, for the extra page."""

    key: str
    heading: str
    text: StyledText = ()
    entries: Sequence[Entry] = ()
    is_whole: bool = False  # None of it is on the first page.


@dataclass
class Zone:
    """Tells a template how much to show, and how many empty lines to draw."""

    name: str
    tightness: int = 0
    leftovers: list[Leftover] = field(default_factory=list)
    # So little room is left that even the lines which play needs are spare.
    is_cramped: bool = False
    is_waiting: bool = False  # It is left empty, which is quick, until those above it have settled.
    cannot_fit: bool = False  # It overflows even with none of the user's text.
    allowance: int = _MOST_LETTERS  # How much of each text it shows.
    _lines_left: dict[str, int] = field(default_factory=dict)
    # The largest allowance known to fit, and the smallest known not to.
    _fits: int = 0
    _overflows: int | None = None

    def spare(self, group: str, wanted: int) -> int:
        """Return how many it may draw of the empty lines that the template would like."""
        allowed = self._lines_left.get(group, wanted)
        return max(min(wanted, allowed), 0)

    def text(self, key: str, heading: str, text: str | StyledText) -> tuple[StyledText, bool]:
        """Return what to show of a text, and whether it goes on elsewhere."""
        whole = styled.as_typed(text) if isinstance(text, str) else text
        shown, rest = styled.split(whole, self.allowance)
        if rest:
            self.leftovers.append(Leftover(key, heading, rest))
        return shown, bool(rest)

    def entries(self, key: str, heading: str, entries: Sequence[Entry]) -> tuple[list[Entry], int]:
        """Return what to show of a list, and how many entries are not shown at all."""
        shown, rest = split_entries(entries, 2 * self.allowance)
        if rest:
            self.leftovers.append(Leftover(key, heading, entries=rest))
        return shown, len(entries) - len(shown)

    def adjust(self, measure: Measure) -> bool:
        """Take one step towards fitting. Return False once there is none left to take."""
        if measure.overflow <= 0:
            if self._overflows is None:
                return False
            if self._search(fits=True):
                return True
            return not self.allowance and self._cramp()
        if measure.spare:
            self._give_up_lines(measure)
        elif self.tightness < TIGHTEST:
            self.tightness += 1
        elif self.allowance:
            return self._search(fits=False)
        else:
            self.cannot_fit = not self._cramp()
        return not self.cannot_fit

    def _cramp(self) -> bool:
        """Give up the kept lines, once, as the last resort where no text fits beside them."""
        if self.is_cramped:
            return False
        self.is_cramped = True
        self.allowance, self._fits, self._overflows = _MOST_LETTERS, 0, None
        return True

    def _give_up_lines(self, measure: Measure) -> None:
        """Drop just enough lines, each from the group that has most, or the lowest of those."""
        groups = {group: list(heights) for group, heights in measure.spare.items()}
        needed = measure.overflow
        while needed > 0 and any(groups.values()):
            largest = max(reversed(groups.values()), key=len)
            needed -= largest.pop()
        for group, heights in groups.items():
            self._lines_left[group] = len(heights)

    def _search(self, *, fits: bool) -> bool:
        """Take one step of a binary search for the allowance. Return False once it has settled.

        A list's longest notes give way first, so no one layout shows where to cut it. If 2,000
        letters fit, it tries 5,000, 2,500, 1,250, 1,875 and so on, and ends on one that fit.
        """
        tried = self.allowance
        if fits:
            self._fits = tried
        else:
            self._overflows = tried
            if self._fits >= tried:  # A zone above has grown since, so start again.
                self._fits = 0
        assert self._overflows is not None
        gap = self._overflows - self._fits
        self.allowance = self._fits + gap // 2 if gap > _CLOSE_ENOUGH else self._fits
        return self.allowance != tried
