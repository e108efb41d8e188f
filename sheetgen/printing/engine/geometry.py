"""Reading a laid-out page's boxes. Templates mark the ones that matter with data attributes."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from sheetgen.printing.engine.internals import child_boxes, page_box
from sheetgen.printing.fit import Measure
from sheetgen.printing.pages import FormField

POINTS_PER_PIXEL = 0.75
_ROUNDING = 0.1


class Marked(NamedTuple):
    """A box that has a data attribute, and that attribute's value."""

    box: Any
    value: str
    clip: float  # Where the boxes around it cut it off.


def measure_zones(document: Any) -> dict[str, Measure]:
    """Each zone by its name."""
    zones = (zone for page in document.pages for zone in _marked(page_box(page), "data-zone"))
    return {zone.value: _measure(zone) for zone in zones}


def trim_fillers(document: Any, keep: int | None) -> None:
    """A filler has more ruled lines than can fit, which saves a layout to count them."""
    for page in document.pages:
        for filler, _, clip in _marked(page_box(page), "data-filler"):
            lines = filler.children[:keep]
            filler.children = [line for line in lines if _bottom(line) <= clip + _ROUNDING]


def stamp_places(page: Any) -> list[Marked]:
    """The empty boxes that stand for stamps, each with its stamp's name."""
    return list(_marked(page_box(page), "data-stamp"))


def form_fields(page: Any) -> list[FormField]:
    """The fields of a page."""
    marked = _marked(page_box(page), "data-field")
    return [field for box, name, _ in marked for field in _fields(box, name, page.height)]


def _measure(zone: Marked) -> Measure:
    box = zone.box
    limit = min(zone.clip, box.content_box_y() + box.height)
    filled = [child for child in box.children if _attribute(child, "data-filler") is None]
    overflow = max(map(_bottom, filled), default=0) - limit - _ROUNDING
    spare: dict[str, list[float]] = {}
    for line, group, _ in _marked(box, "data-spare"):
        spare.setdefault(group, []).append(line.border_height())
    return Measure(box.border_box_y(), limit, overflow, spare)


def _fields(box: Any, name: str, page_height: float) -> Iterator[FormField]:
    """`data-ticks` is "columns rows crossed": a grid of boxes, the first few already crossed."""
    columns, rows, crossed = 1, 1, 0
    mark = None
    if ticks := _attribute(box, "data-ticks"):
        columns, rows, crossed = map(int, ticks.split())
        mark = _attribute(box, "data-tick-mark") or "cross"
    width = box.width / columns * POINTS_PER_PIXEL
    height = box.height / rows * POINTS_PER_PIXEL
    for index in range(crossed, columns * rows):
        column, row = divmod(index, rows)
        left = box.content_box_x() * POINTS_PER_PIXEL + column * width
        # A PDF measures up from the bottom of the page.
        top = (page_height - box.content_box_y()) * POINTS_PER_PIXEL - row * height
        numbered = f"{name} {index + 1}" if columns * rows > 1 else name
        yield FormField(numbered, (left, top - height, left + width, top), mark)


def _marked(box: Any, attribute: str, clip: float = math.inf) -> Iterator[Marked]:
    """The outermost boxes inside `box` that have this attribute."""
    for child in child_boxes(box):
        value = _attribute(child, attribute)
        if value is not None:
            yield Marked(child, value, clip)
        elif child.style["overflow"] == "hidden":
            yield from _marked(child, attribute, min(clip, child.content_box_y() + child.height))
        else:
            yield from _marked(child, attribute, clip)


def _attribute(box: Any, name: str) -> str | None:
    return None if box.element is None else box.element.get(name)


def _bottom(box: Any) -> float:
    return float(box.border_box_y() + box.border_height())
