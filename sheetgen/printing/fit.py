"""Fitting the user's text to a page, judged by how it was really laid out.

A template puts that text in zones, and asks each zone how much to show and how many empty
lines to draw. A zone that overflows gives up its empty lines, then tightens its type step by
step, and then searches for the most that it can hold. The rest goes to an extra page.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.printing.entries import Entry, split_entries, split_text

TIGHTEST = 3  # The styles have a class for each step.
# No zone holds this many characters, so more is never laid out on a first page.
_MOST_CHARACTERS = 6000
_UNLIMITED = 10**9
# The search stops within a few words of the answer, since each try costs a layout.
_CLOSE_ENOUGH = 24


class Measure(NamedTuple):
    """A zone as it was laid out, in pixels from the top of the page."""

    top: float
    limit: float  # Where its room ends.
    overflow: float
    spare: dict[str, list[float]]  # The heights of each group's empty lines.


class Leftover(NamedTuple):
    """What goes to the extra page: the rest of a text, or some entries."""

    key: str
    heading: str
    text: str = ""
    entries: Sequence[Entry] = ()


@dataclass
class Zone:
    """A part of a page that holds the user's text, and has a limit to its height."""

    tightness: int = 0
    leftovers: list[Leftover] = field(default_factory=list)
    cannot_fit: bool = False  # It overflows even with none of the user's text.
    allowance: int = _MOST_CHARACTERS  # How much of each text it shows.
    _lines_left: dict[str, int] = field(default_factory=dict)
    # The largest allowance known to fit, and the smallest known not to.
    _fits: int = 0
    _overflows: int | None = None

    def spare(self, group: str, wanted: int) -> int:
        """How many of the empty lines that the template would like it may draw."""
        allowed = self._lines_left.get(group, wanted)
        return max(min(wanted, allowed), 0)

    def text(self, key: str, heading: str, text: str) -> tuple[str, bool]:
        """What to show of a free text, and whether it goes on elsewhere."""
        shown, rest = split_text(text, self.allowance)
        if rest:
            self.leftovers.append(Leftover(key, heading, rest))
        return shown, bool(rest)

    def entries(self, key: str, heading: str, entries: Sequence[Entry]) -> tuple[list[Entry], int]:
        """What to show of a list, and how many entries are not shown at all."""
        # Lists are what play needs, so they get twice the room of prose.
        shown, rest = split_entries(entries, 2 * self.allowance)
        if rest:
            self.leftovers.append(Leftover(key, heading, entries=rest))
        return shown, len(entries) - len(shown)

    def adjust(self, measure: Measure) -> bool:
        """Take one step towards fitting. False once there is none left to take."""
        if measure.overflow <= 0:
            is_searching = self._overflows is not None
            return is_searching and self._search(fits=True)
        if measure.spare:
            self._give_up_lines(measure)
        elif self.tightness < TIGHTEST:
            self.tightness += 1
        elif self.allowance:
            return self._search(fits=False)
        else:
            self.cannot_fit = True
        return not self.cannot_fit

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
        """One step of a binary search for the allowance. False once it has settled.

        How many characters fit depends on the words and the font, so only a layout can tell.
        If 2,000 do, it tries 6,000, 3,000, 1,500, 2,250, 1,875 and so on, and ends on one that fit.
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


@dataclass
class Fit:
    """The zones of one page. A loose page has no fixed height, and shows everything."""

    loose: bool = False
    # Turns a block's HTML into a stamp to lay out around (engine/stamps.py), where there is one.
    stamp: Callable[[str], object] | None = None
    _zones: dict[str, Zone] = field(default_factory=dict)

    def zone(self, name: str) -> Zone:
        """Open a zone: once in a template, since it forgets what the last layout left over."""
        fresh = Zone(allowance=_UNLIMITED) if self.loose else Zone()
        zone = self._zones.setdefault(name, fresh)
        zone.leftovers.clear()
        return zone

    @property
    def leftovers(self) -> list[Leftover]:
        """What the last layout left for the extra page."""
        return [leftover for zone in self._zones.values() for leftover in zone.leftovers]

    def adjust(self, measures: dict[str, Measure]) -> bool:
        """Adjust the zones, and say whether the page must be laid out again.

        A zone waits while one above it is changing: once a long name has shrunk, the columns
        below it may fit as they are. Zones that stand side by side change together.
        """
        changing_above = math.inf
        for name, measure in sorted(measures.items(), key=lambda item: item[1].top):
            zone = self._zones.get(name)
            if zone and measure.top < changing_above and zone.adjust(measure):
                changing_above = min(changing_above, measure.limit - 1)
        if any(zone.cannot_fit for zone in self._zones.values()):
            self._let_loose()
            return True
        return changing_above != math.inf

    def _let_loose(self) -> None:
        self.loose = True
        self.stamp = None
        self._zones = {}
