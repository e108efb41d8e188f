"""Find words that the user's styles have pushed over others, or out of sight.

WeasyPrint says nothing of either.
"""

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sheetgen.printing.engine.geometry import is_marked
from sheetgen.printing.engine.internals import child_boxes, own_text_boxes, page_box

# How far letters reach above and below their baseline, as a share of their size.
_ASCENT, _DESCENT = 0.7, 0.1
# In pixels: how far words may overlap, and the edge of the paper that no printer reaches.
_TOLERANCE, _EDGE = 1.0, 11.0


class _Area(NamedTuple):
    top: float
    bottom: float
    left: float
    right: float

    def shared_with(self, other: "_Area") -> "_Area":
        return _Area(
            max(self.top, other.top),
            min(self.bottom, other.bottom),
            max(self.left, other.left),
            min(self.right, other.right),
        )

    def overlaps(self, other: "_Area") -> bool:
        top, bottom, left, right = self.shared_with(other)
        return min(bottom - top, right - left) >= _TOLERANCE

    def holds(self, other: "_Area") -> bool:
        return math.dist(self.shared_with(other), other) < _TOLERANCE


def has_lost_words(pages: Iterable[Any]) -> bool:
    for page in pages:
        printable = _Area(0, page.height - _EDGE, _EDGE, page.width - _EDGE)
        from_the_top = sorted(_texts(page_box(page), printable))
        for index, (text, room) in enumerate(from_the_top):
            if not room.holds(text):
                return True
            for other, _ in from_the_top[index + 1 :]:
                if other.top >= text.bottom:
                    break
                if text.overlaps(other):
                    return True
    return False


def _texts(box: Any, room: _Area) -> Iterator[tuple[_Area, _Area]]:
    for text in own_text_boxes(box):
        if text.text.strip() and text.style["visibility"] == "visible":
            baseline, size = text.position_y + text.baseline, text.style["font_size"]
            left, right = text.position_x, text.position_x + text.width
            yield _Area(baseline - _ASCENT * size, baseline + _DESCENT * size, left, right), room
    for child in child_boxes(box):
        if "::" in (child.element_tag or ""):  # The user's own addition, such as a watermark.
            continue
        childs_room = room
        if child.style["overflow"] == "hidden" or is_marked(child, "data-stamp"):
            left, top = child.border_box_x(), child.border_box_y()
            # What is above a stamp is out of sight here, and a die may stand proud of its card.
            inside = _Area(0, top + child.border_height(), left, left + child.border_width())
            childs_room = room.shared_with(inside)
        yield from _texts(child, childs_room)
