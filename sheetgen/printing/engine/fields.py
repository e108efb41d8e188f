"""Find a laid-out page's form fields, in the order that Tab should reach them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sheetgen.printing.engine.geometry import POINTS_PER_PIXEL, attribute, is_marked
from sheetgen.printing.engine.internals import child_boxes, page_box
from sheetgen.printing.engine.stamps import Stamp
from sheetgen.printing.pages import FormField

_NARROWEST = 30  # In pixels.
# In points. Typed text is never smaller than the text around it, either.
_TEXT_SIZE, _LARGEST_NUMBER = 10, 18


def form_fields(page: Any, stamps: Mapping[str, Stamp]) -> list[FormField]:
    """Return them with the lines of each section joined into one field."""
    fields: list[FormField] = []
    for new in _Finder(page.height, stamps).search(page_box(page)):
        if fields and _is_next_line(fields[-1], new):
            left, _, right, top = fields[-1].box
            fields[-1] = fields[-1]._replace(box=(left, new.box[1], right, top))
        else:
            fields.append(new)
    return fields


@dataclass
class _Finder:
    page_height: float
    stamps: Mapping[str, Stamp]
    heading: str = ""  # A field with no label of its own goes by the heading above it.

    def search(self, outer: Any) -> Iterator[FormField]:
        for box in child_boxes(outer):
            name = attribute(box, "data-field")
            if first := attribute(box, "data-filler"):
                for number, line in enumerate(box.children, int(first)):
                    yield from self._fields(line, f"{name} {number}", wraps=True)
            elif name is not None:
                yield from self._fields(box, name, wraps=is_marked(box, "data-wraps"))
            elif stamp := self.stamps.get(attribute(box, "data-stamp") or ""):
                yield from (each.moved(*stamp.offset_to(box)) for each in stamp.fields)
            elif attribute(box, "data-card"):
                # Its fields are found where they were on its own small page.
                across = box.border_box_x() * POINTS_PER_PIXEL
                up = -box.border_box_y() * POINTS_PER_PIXEL
                yield from (each.moved(across, up) for each in self.search(box))
            else:
                if box.element_tag in ("h1", "h2", "h3"):
                    self.heading = (box.element.text or "").strip() or self.heading
                yield from self.search(box)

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
