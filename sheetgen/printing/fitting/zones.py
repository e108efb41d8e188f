"""Fit text to zones: the parts of a page that hold the user's text, and have a limited height."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sheetgen.printing.entries import Entry
from sheetgen.printing.text import styled
from sheetgen.printing.text.styled import StyledText

TIGHTEST = 3  # The styles have a class for each step.
UNLIMITED = 10**9
# No zone holds this many letters or entries, so more are never laid out on a first page.
_MOST_LETTERS, _MOST_ENTRIES = 5000, 80
# In letters. Less of an entry is not worth showing, while others could be left out.
_SHORTEST = 85
_MARK = 25  # A text that is cut needs room for its label, and for "continued".
_MOST_GAIN = 1.6  # A list that takes this many times its room needs the tightest type.

Cuts = Sequence[tuple[int, float]]  # Each place to cut at, with the height that this saves.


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
    text: Cuts = ()  # Each line, by the letters of its entry that stand above it.
    entries: Cuts = ()  # Each entry that may be left out, by its position in its list.
    is_a_column: bool = False  # It has what the zones above it leave of the page.

    @property
    def is_overfull(self) -> bool:
        """Tell whether a column's lists leave no room for anything else, however they are set."""
        end = self.lines[0].bottom if self.lines else self.limit + self.overflow
        lists = end - self.top - sum(map(sum, self.spare.values()))
        return self.is_a_column and lists > _MOST_GAIN * (self.limit - self.top)


Measures = dict[str, Measure]  # By the name of each zone.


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
    allowance: int = _MOST_LETTERS  # How much of each text or entry it shows.
    most_entries: int = _MOST_ENTRIES  # How many of each list.
    _lines_left: dict[str, int] = field(default_factory=dict)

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
        """Return what to show of a list, and how many entries are not shown at all.

        An entry that is shortened, or left out, stands in full on the extra page.
        """
        most = self.allowance
        if most == _MOST_LETTERS and sum(each.length for each in entries) > 2 * most:
            most = self.allowance = max(2 * most // len(entries), _SHORTEST)
        shown, rest = [], []
        for position, entry in enumerate(entries):
            # A numbered slot is part of the rules, so it stays while anything does.
            if not most or (position >= self.most_entries and not entry.numbers):
                rest.append(entry)
            elif entry.length > most:
                shown.append(entry.shortened(most))
                # Its boxes are on one page only, so that there is one count.
                rest.append(replace(entry, tallies=(), field=""))
            else:
                shown.append(entry)
        if rest:
            self.leftovers.append(Leftover(key, heading, entries=rest))
        return shown, len(entries) - len(shown)

    def adjust(self, measure: Measure) -> bool:
        """Take one step towards fitting. Return False once there is none left to take."""
        if measure.overflow <= 0:
            return not self.allowance and self._cramp()
        if measure.spare:
            self._give_up_lines(measure)
        elif self.tightness < TIGHTEST:
            self.tightness += 1
        elif self.allowance:
            self._cut(measure)
        else:
            self.cannot_fit = not self._cramp()
        return not self.cannot_fit

    def leave_to_its_lists(self, measure: Measure) -> None:
        """Take all the steps at once that come before a cut, since each would cost a layout."""
        self.tightness = TIGHTEST
        self._lines_left |= dict.fromkeys(measure.spare, 0)

    def _cramp(self) -> bool:
        """Give up the kept lines, once, as the last resort where no text fits beside them."""
        if self.is_cramped:
            return False
        self.is_cramped = True
        self.allowance, self.most_entries = _MOST_LETTERS, _MOST_ENTRIES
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

    def _cut(self, measure: Measure) -> None:
        """Cut the longest notes first, so that one essay does not push a list off the page."""
        longest = max((letters for letters, _ in measure.text), default=0)
        least = _SHORTEST if min(self.allowance, longest) > _SHORTEST else 0
        if measure.entries and not least:
            for_the_mark = min(height for _, height in measure.entries)
            self.most_entries = _where_to_cut(measure.entries, measure.overflow + for_the_mark)
        else:
            letters = _where_to_cut(measure.text, measure.overflow) - _MARK
            # It is always less than before, so that this ends whatever the styles do.
            self.allowance = max(min(letters, self.allowance * 4 // 5), least)


def _where_to_cut(cuts: Cuts, needed: float) -> int:
    """Return the latest place that saves the height which is `needed`.

    >>> _where_to_cut([(0, 10), (60, 10), (120, 10), (0, 10), (60, 10)], needed=15)
    60
    """
    for place, height in sorted(cuts, reverse=True):
        needed -= height
        if needed <= 0:
            return place
    return 0
