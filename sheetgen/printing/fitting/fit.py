"""Fit a page, by what its template says may give way.

What play needs keeps its room. A zone that overflows gives up its spare lines, then passes on
its part of the story, then tightens its lists, and last cuts them where the layout shows
that they end. The rest goes to an extra page.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sheetgen.printing.fitting.story import Passage, Story
from sheetgen.printing.fitting.trials import AnyLook, Trial, first_that_fits
from sheetgen.printing.fitting.zones import TIGHTEST, UNLIMITED, Leftover, Measures, Zone


@dataclass
class Fit:
    """Holds the zones and the story of one page, through all of its layouts."""

    grows: bool = False  # The page has no fixed height, and shows everything.
    # Turns a block's HTML into a stamp to lay out around (engine/stamps.py).
    stamp: Callable[[str], object] | None = None
    # Lays some HTML out by itself. For a browser there is nothing that can.
    try_out: Callable[[str], Trial] | None = None
    # Keeps such a layout's pages, and names them for `data-card`.
    keep: Callable[[str], list[str]] | None = None
    _zones: dict[str, Zone] = field(default_factory=dict)
    _story: Story = field(default_factory=lambda: Story((), ()))

    def zone(self, name: str) -> Zone:
        """Open a zone. Do so once in a template, since it forgets the last layout's leftovers."""
        fresh = (
            Zone(name, allowance=UNLIMITED, most_entries=UNLIMITED) if self.grows else Zone(name)
        )
        zone = self._zones.setdefault(name, fresh)
        zone.leftovers.clear()
        return zone

    def story(self, passages: Sequence[Passage], *, through: Sequence[str]) -> Story:
        """Let some free text run through the zones of these names."""
        if not self._story.columns:
            self._story = Story(passages, through, self.grows)
        self._story.share_out()
        return self._story

    def largest(
        self,
        looks: Sequence[AnyLook],
        caller: Callable[[AnyLook, float], str],
        room: float = math.inf,
    ) -> str:
        """Set something in the first look that fits one page, and `room` millimeters of that.

        The caller gives the HTML for a look, and is told how much of the room will be spare.
        """
        try_out = self.try_out
        if try_out is None:
            return caller(looks[(len(looks) - 1) // 2], 0)
        look = first_that_fits(looks, lambda each: try_out(caller(each, 0)).fits(room))
        spare = 0 if room == math.inf else max(room - self.height(caller(look, 0)), 0)
        return caller(look, spare)

    def height(self, html: str) -> float:
        """Measure in millimeters. It is endless past one page, or with nothing to measure by."""
        trial = self.try_out(html) if self.try_out else None
        return trial.height if trial and trial.fits() else math.inf

    @property
    def leftovers(self) -> list[Leftover]:
        """Return what the last layout left for the extra page."""
        of_zones = [leftover for zone in self._zones.values() for leftover in zone.leftovers]
        return of_zones + self._story.leftovers

    @property
    def unmarked(self) -> list[str]:
        """Name the passages that are on the extra page, and have no heading left to say so."""
        return [
            each.heading for each in self._story.leftovers if each.key not in self._story.headed
        ]

    @property
    def has_failed(self) -> bool:
        """Say whether even our own words overflow, as they can in the user's styles."""
        return any(zone.cannot_fit for zone in self._zones.values())

    def adjust(self, measures: Measures) -> bool:
        """Adjust the zones, and say whether the page must be laid out again.

        A column waits while any other zone is changing: once a long name has shrunk, the columns
        below it may fit as they are.
        """
        zones = [zone for name, zone in self._zones.items() if name in measures]
        columns = [zone for zone in zones if measures[zone.name].is_a_column]
        steps = [zone.adjust(measures[zone.name]) for zone in zones if zone not in columns]
        must_wait = any(steps)
        for zone in columns:
            if measures[zone.name].is_overfull and zone.tightness < TIGHTEST:
                zone.leave_to_its_lists(measures[zone.name])
                self._story.keep_out_of(zone.name, measures)
                steps.append(True)
            elif not must_wait:
                steps.append(zone.is_waiting or self._adjust_column(zone, measures))
            zone.is_waiting = must_wait
        return not self.has_failed and (any(steps) or self._tighten_story())

    def _adjust_column(self, zone: Zone, measures: Measures) -> bool:
        measure = measures[zone.name]
        if measure.overflow > 0 and measure.lines and not measure.spare:
            self._story.cut(zone.name, measures)
            return True
        tightness = zone.tightness
        has_changed = zone.adjust(measure)
        if zone.tightness != tightness:
            self._story.start_over()
        return has_changed

    def _tighten_story(self) -> bool:
        if not self._story.tighten():
            return False
        if self._story.is_short:
            for column in self._story.columns:
                zone = self._zones[column]
                zone.tightness = max(zone.tightness, self._story.tightness)
        return True
