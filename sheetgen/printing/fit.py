"""Fitting the user's text to a page, judged by how it was really laid out.

What play needs keeps its room. A zone that overflows gives up its spare lines, then passes on
its part of the story, then tightens its lists, and last searches for the most of them that it
can hold. The rest goes to an extra page.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from sheetgen.printing.measures import UNLIMITED, Leftover, Measure
from sheetgen.printing.story import Story
from sheetgen.printing.trials import Trial
from sheetgen.printing.zones import Zone


@dataclass
class Fit:
    """The zones of one page. A loose page has no fixed height, and shows everything."""

    loose: bool = False
    # Turns a block's HTML into a stamp to lay out around (engine/stamps.py), where there is one.
    stamp: Callable[[str], object] | None = None
    # Lays some HTML out by itself. For a browser there is nothing that can.
    try_out: Callable[[str], Trial] | None = None
    story: Story = field(init=False)
    _zones: dict[str, Zone] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.story = Story(self.loose)

    def zone(self, name: str) -> Zone:
        """Open a zone: once in a template, since it forgets what the last layout left over."""
        fresh = Zone(name, allowance=UNLIMITED) if self.loose else Zone(name)
        zone = self._zones.setdefault(name, fresh)
        zone.leftovers.clear()
        return zone

    @property
    def leftovers(self) -> list[Leftover]:
        """What the last layout left for the extra page."""
        of_zones = [leftover for zone in self._zones.values() for leftover in zone.leftovers]
        return of_zones + self.story.leftovers

    @property
    def has_failed(self) -> bool:
        """Whether our own words overflow, as they can in the user's styles."""
        return any(zone.cannot_fit for zone in self._zones.values())

    def adjust(self, measures: dict[str, Measure]) -> bool:
        """Adjust the zones, and say whether the page must be laid out again.

        A zone waits while one above it is changing: once a long name has shrunk, the columns
        below it may fit as they are. Zones that stand side by side change together.
        """
        changing_above = math.inf
        will_take_long = has_resumed = False
        for name, measure in sorted(measures.items(), key=lambda item: item[1].top):
            if not (zone := self._zones.get(name)):
                continue
            if measure.top >= changing_above:
                zone.is_waiting |= will_take_long
            elif zone.is_waiting:
                zone.is_waiting, has_resumed = False, True
            elif not has_resumed and self._adjust_zone(zone, measures):
                changing_above = min(changing_above, measure.limit - 1)
                will_take_long |= zone.tightness > 1
        if self.has_failed:
            return False
        return changing_above != math.inf or has_resumed or self._tighten_story()

    def _adjust_zone(self, zone: Zone, measures: dict[str, Measure]) -> bool:
        measure = measures[zone.name]
        if measure.overflow > 0 and measure.lines and not measure.spare:
            self.story.cut(zone.name, measures)
            return True
        tightness = zone.tightness
        has_changed = zone.adjust(measure)
        if zone.tightness != tightness:
            self.story.start_over()
        return has_changed

    def _tighten_story(self) -> bool:
        if not self.story.tighten():
            return False
        if self.story.is_short:
            for zone in map(self._zones.__getitem__, self.story.columns):
                zone.tightness = max(zone.tightness, self.story.tightness)
        return True
