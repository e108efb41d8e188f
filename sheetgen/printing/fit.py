"""Fitting the user's text to a page, judged by how it was really laid out.

A template puts that text in zones, and asks each zone how much to show and how many empty
lines to draw. A zone that overflows gives up its empty lines, then tightens its type step by
step, and then searches for the most that it can hold. The rest goes to an extra page.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.entries import Entry, split_entries, split_text

TIGHTEST = 3  # base.css has a rule for each step.
# No zone holds this many characters, so more is never laid out on a first page.
_MOST = 6000
_CLOSE_ENOUGH = 24


class Measure(NamedTuple):
    """A zone as it was laid out, in pixels from the top of the page."""

    top: float
    limit: float
    overflow: float
    spare: dict[str, list[float]]  # The heights of each group's empty lines.


class Leftover(NamedTuple):
    key: str
    heading: str
    text: str = ""
    entries: Sequence[Entry] = ()


@dataclass
class Zone:
    name: str
    tightness: int = 0
    leftovers: list[Leftover] = field(default_factory=list)
    hopeless: bool = False
    _lines: dict[str, int] = field(default_factory=dict)
    _allowance: int = _MOST
    _fits: int = 0
    _overflows: int | None = None

    def spare(self, group: str, wanted: int) -> int:
        """How many of the empty lines that the template would like it may draw."""
        return max(min(wanted, self._lines.get(group, wanted)), 0)

    def text(self, key: str, heading: str, text: str) -> tuple[str, bool]:
        """What to show of a free text, and whether it goes on elsewhere."""
        shown, rest = split_text(text, self._allowance)
        if rest:
            self.leftovers.append(Leftover(key, heading, rest))
        return shown, bool(rest)

    def entries(self, key: str, heading: str, entries: Sequence[Entry]) -> tuple[list[Entry], int]:
        """What to show of a list, and how many entries are not shown at all."""
        shown, rest = split_entries(entries, 2 * self._allowance)
        if rest:
            self.leftovers.append(Leftover(key, heading, entries=rest))
        return shown, len(entries) - len(shown)

    def adjust(self, measure: Measure) -> bool:
        """Take one step towards fitting. False once there is none left to take."""
        if measure.overflow <= 0:
            return self._overflows is not None and self._search(fits=True)
        if measure.spare:
            self._give_up_lines(measure)
        elif self.tightness < TIGHTEST:
            self.tightness += 1
        elif self._allowance:
            return self._search(fits=False)
        else:
            self.hopeless = True
        return not self.hopeless

    def _give_up_lines(self, measure: Measure) -> None:
        groups = {group: list(heights) for group, heights in measure.spare.items()}
        needed = measure.overflow
        while needed > 0 and any(groups.values()):
            needed -= max(reversed(groups.values()), key=len).pop()
        self._lines.update({group: len(heights) for group, heights in groups.items()})

    def _search(self, *, fits: bool) -> bool:
        tried = self._allowance
        if fits:
            self._fits = tried
        else:
            self._overflows = tried
            self._fits = self._fits if self._fits < tried else 0
        assert self._overflows is not None
        gap = self._overflows - self._fits
        self._allowance = self._fits + (gap // 2 if gap > _CLOSE_ENOUGH else 0)
        return self._allowance != tried


@dataclass
class Fit:
    """The zones of one page. A loose page has no fixed height, and shows everything."""

    loose: bool = False
    # Turns a block's HTML into a stamp to lay out around (engine/stamps.py), where there is one.
    stamp: Callable[[str], object] | None = None
    _zones: dict[str, Zone] = field(default_factory=dict)

    def zone(self, name: str) -> Zone:
        """Open a zone: once in a template, since it forgets what the last layout left over."""
        zone = Zone(name, _allowance=10**9) if self.loose else Zone(name)
        zone = self._zones.setdefault(name, zone)
        zone.leftovers.clear()
        return zone

    @property
    def leftovers(self) -> list[Leftover]:
        return [leftover for zone in self._zones.values() for leftover in zone.leftovers]

    def adjust(self, measures: dict[str, Measure]) -> bool:
        """Whether the page must be laid out again. A zone waits for those above it to settle."""
        unsettled = float("inf")
        for name, measure in sorted(measures.items(), key=lambda item: item[1].top):
            zone = self._zones.get(name)
            if zone and measure.top < unsettled and zone.adjust(measure):
                unsettled = min(unsettled, measure.limit - 1)
        if any(zone.hopeless for zone in self._zones.values()):
            self.loose, self.stamp, self._zones = True, None, {}
            return True
        return unsettled != float("inf")
