"""Find a laid-out page's form fields, in the order that Tab should reach them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from sheetgen.printing.engine.geometry import POINTS_PER_PIXEL, attribute, is_marked
from sheetgen.printing.engine.internals import child_boxes, page_box
from sheetgen.printing.engine.stamps import Stamp
from sheetgen.printing.pages import FormField

_NARROWEST = 30  # In pixels.
# In points. Typed text is never smaller than the text around it, either.
_TEXT_SIZE, _LARGEST_NUMBER = 10, 18


def form_fields(page: Any, stamps: Mapping[str, Stamp]) -> list[FormField]:
    finder = _Finder(page.height, stamps)
    finder.search(page_box(page))
    return finder.fields


@dataclass
class _Finder:
    page_height: float
    stamps: Mapping[str, Stamp]
    fields: list[FormField] = field(default_factory=list)
    heading: str = ""  # A field with no label of its own goes by the heading above it.

    def search(self, outer: Any) -> None:
        for box in child_boxes(outer):
            name = attribute(box, "data-field")
            if name is not None:
                self._add(box, name)
            elif stamp := self.stamps.get(attribute(box, "data-stamp") or ""):
                self.fields += [each.moved(*stamp.offset_to(box)) for each in stamp.fields]
            elif attribute(box, "data-card"):
                self._search_card(box)
            else:
                if box.element_tag in ("h1", "h2", "h3"):
                    self.heading = (box.element.text or "").strip() or self.heading
                self.search(box)

    def _search_card(self, place: Any) -> None:
        """Add a card's fields, moved from where they were on its own small page."""
        first = len(self.fields)
        self.search(place)
        offset = place.border_box_x() * POINTS_PER_PIXEL, -place.border_box_y() * POINTS_PER_PIXEL
        self.fields[first:] = [each.moved(*offset) for each in self.fields[first:]]

    def _add(self, box: Any, name: str) -> None:
        lines = [(name, box)]
        if first := attribute(box, "data-filler"):
            numbered = enumerate(box.children, int(first))
            lines = [(f"{name} {number}", line) for number, line in numbered]
        for line_name, line in lines:
            for new in self._fields(line, line_name, wraps=is_marked(box, "data-wraps")):
                if self.fields and _is_next_line(self.fields[-1], new):
                    upper = self.fields.pop()
                    left, _, right, top = upper.box
                    new = upper._replace(box=(left, new.box[1], right, top))
                self.fields.append(new)

    def _fields(self, box: Any, name: str, *, wraps: bool) -> Iterator[FormField]:
        """Yield a box's field, or one for each of its ticks.

        `data-ticks` is "count columns crossed": a grid of boxes, the first few crossed.
        """
        ticks = attribute(box, "data-ticks")
        count, columns, crossed = map(int, (ticks or "1 1 0").split())
        start, end = box.content_box_x(), box.content_box_x() + box.width
        label = next((each for each in box.descendants() if is_marked(each, "data-label")), None)
        label_text = ""
        if label:  # What is typed goes after it.
            start = min(label.border_box_x() + label.border_width(), end - _NARROWEST)
            label_text = "".join(label.element.itertext()).strip()
        tip = attribute(box, "data-tip") or label_text or self.heading or name
        width = (end - start) / columns * POINTS_PER_PIXEL
        height = box.height / math.ceil(count / columns) * POINTS_PER_PIXEL
        number = attribute(box, "data-number")
        size = max(box.style["font_size"] * POINTS_PER_PIXEL, _TEXT_SIZE)
        if number is not None:
            size = max(size, min(0.6 * height, 0.45 * width, _LARGEST_NUMBER))
        mark = attribute(box, "data-tick-mark") or "cross"
        value = number or attribute(box, "data-text") or ""
        for index in range(count):
            row, column = divmod(index, columns)
            left = start * POINTS_PER_PIXEL + column * width
            # A PDF measures up from the bottom of the page.
            top = (self.page_height - box.content_box_y()) * POINTS_PER_PIXEL - row * height
            nth = f" {index + 1}" if count > 1 else ""
            yield FormField(
                name + nth,
                tip + nth,
                (left, top - height, left + width, top),
                mark=mark if ticks else None,
                value="crossed" if index < crossed else value,
                is_number=number is not None,
                size=round(size, 1),
                wraps=wraps,
            )


def _is_next_line(upper: FormField, lower: FormField) -> bool:
    is_of_one_section = upper.name.rpartition(" ")[0] == lower.name.rpartition(" ")[0]
    is_below = abs(upper.box[0] - lower.box[0]) < 1 and abs(upper.box[1] - lower.box[3]) < 2
    return upper.wraps and lower.wraps and is_of_one_section and is_below
