"""Read a laid-out page's boxes. Templates mark the ones that matter with data attributes."""

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sheetgen.printing.engine.internals import child_boxes, line_boxes, page_box, text_boxes
from sheetgen.printing.fitting.zones import Measure, Measures, StoryLine
from sheetgen.printing.text.styled import letters_in

POINTS_PER_PIXEL = 0.75
_ROUNDING = 0.1


class Marked(NamedTuple):
    box: Any
    value: str
    clip: float  # Where the boxes around it cut it off.


def measure_zones(document: Any) -> Measures:
    return {zone.value: _measure(zone) for zone in marked_on(document.pages, "data-zone")}


def fill_with_lines(document: Any) -> None:
    """Copy the one ruled line that each filler is laid out with down to the end of the room."""
    for filler, _, clip in marked_on(document.pages, "data-filler"):
        if clip == math.inf or not filler.children:
            continue
        first = filler.children[0]
        pitch = max(first.border_height(), 1)
        count = int((clip + _ROUNDING - first.border_box_y()) // pitch)
        filler.children = [first.copy() for _ in range(count)]
        for index, line in enumerate(filler.children):
            line.position_y += index * pitch


def marked_on(pages: Iterable[Any], name: str) -> list[Marked]:
    """Return the outermost boxes of these pages that have this attribute."""
    return [marked for page in pages for marked in _marked(page_box(page), name)]


def attribute(box: Any, name: str) -> str | None:
    return None if box.element is None else box.element.get(name)


def is_marked(box: Any, name: str) -> bool:
    return attribute(box, name) is not None


def _measure(zone: Marked) -> Measure:
    box = zone.box
    # A column grows with its text, and has the rest of the page.
    is_column = is_marked(box, "data-column")
    # One that is pinned to its place, as in the footer, may lie beyond the page's text.
    clip = math.inf if box.style["position"] == "absolute" else zone.clip
    limit = clip if is_column else min(clip, box.content_box_y() + box.height)
    filled = [child for child in box.children if not is_marked(child, "data-filler")]
    bottoms = (child.border_box_y() + child.border_height() for child in filled)
    overflow = max(bottoms, default=box.content_box_y()) - limit - _ROUNDING
    spare: dict[str, list[float]] = {}
    for line, group, _ in _marked(box, "data-spare"):
        spare.setdefault(group, []).append(line.border_height())
    entries = list(_marked(box, "data-entry"))
    return Measure(
        box.border_box_y(),
        limit,
        overflow,
        spare,
        box.width,
        list(_story_lines(box)),
        text=list(_text_lines([each.box for each in entries] or filled)) if overflow > 0 else (),
        entries=[(int(at), entry.border_height()) for entry, at, _ in entries if at],
        is_a_column=is_column,
    )


def _story_lines(zone: Any) -> Iterator[StoryLine]:
    for index, passage in enumerate(_marked(zone, "data-passage")):
        paragraph = None
        for line in line_boxes(passage.box):
            is_first = line.element is not paragraph
            paragraph = line.element
            bottom = line.position_y + line.height
            yield StoryLine(index, is_first, _letters_of(line), line.height, bottom)


def _text_lines(paragraphs: list[Any]) -> Iterator[tuple[int, float]]:
    for paragraph in paragraphs:
        above = 0
        for line in line_boxes(paragraph):
            yield above, line.height
            above += _letters_of(line)


def _letters_of(line: Any) -> int:
    return sum(letters_in(text.text) for text in text_boxes(line))


def _marked(box: Any, name: str, clip: float = math.inf) -> Iterator[Marked]:
    for child in child_boxes(box):
        value = attribute(child, name)
        if value is not None:
            yield Marked(child, value, clip)
        elif child.style["overflow"] == "hidden":
            yield from _marked(child, name, min(clip, child.content_box_y() + child.height))
        else:
            yield from _marked(child, name, clip)
