"""Reading a laid-out page's boxes. Templates mark the ones that matter with data attributes."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from sheetgen.printing.fit import Measure
from sheetgen.printing.pieces import FormField

POINTS_PER_PIXEL = 0.75
_ROUNDING = 0.1


def measure_zones(document: Any) -> dict[str, Measure]:
    measures = {}
    for page in document.pages:
        for zone, name, clip in _marked(page._page_box, "data-zone"):
            limit = min(clip, zone.content_box_y() + zone.height)
            filled = (box for box in zone.children if _mark(box, "data-filler") is None)
            spare: dict[str, list[float]] = {}
            for line, group, _ in _marked(zone, "data-spare"):
                spare.setdefault(group, []).append(line.border_height())
            overflow = max(map(_bottom, filled), default=0) - limit - _ROUNDING
            measures[name] = Measure(zone.border_box_y(), limit, overflow, spare)
    return measures


def trim_fillers(document: Any, keep: int | None) -> None:
    """A filler has more ruled lines than can fit, which saves a layout to count them."""
    for page in document.pages:
        for filler, _, clip in _marked(page._page_box, "data-filler"):
            lines = filler.children[:keep]
            filler.children = [line for line in lines if _bottom(line) <= clip + _ROUNDING]


def stamp_places(page: Any) -> list[tuple[str, Any]]:
    return [(name, box) for box, name, _ in _marked(page._page_box, "data-stamp")]


def form_fields(page: Any) -> list[FormField]:
    """`data-ticks` is "columns rows crossed": a grid of boxes, the first few already crossed."""
    fields = []
    for box, name, _ in _marked(page._page_box, "data-field"):
        ticks = _mark(box, "data-ticks")
        columns, rows, crossed = map(int, ticks.split()) if ticks else (1, 1, 0)
        mark = (_mark(box, "data-tick-mark") or "cross") if ticks else None
        width, height = box.width / columns, box.height / rows
        for index in range(crossed, columns * rows):
            column, row = divmod(index, rows)
            left = box.content_box_x() + column * width
            top = page.height - box.content_box_y() - row * height
            x1, y1, x2, y2 = (POINTS_PER_PIXEL * n for n in (left, top - height, left + width, top))
            numbered = f"{name} {index + 1}" if columns * rows > 1 else name
            fields.append(FormField(numbered, (x1, y1, x2, y2), mark))
    return fields


def _marked(box: Any, mark: str, clip: float = float("inf")) -> Iterator[tuple[Any, str, float]]:
    """The outermost boxes with this attribute, its value, and where their room ends."""
    for child in getattr(box, "children", ()):
        child = child._box if isinstance(child, AbsolutePlaceholder) else child
        if isinstance(child, boxes.TextBox):
            continue
        if (value := _mark(child, mark)) is not None:
            yield child, value, clip
        elif child.style["overflow"] == "hidden":
            yield from _marked(child, mark, min(clip, child.content_box_y() + child.height))
        else:
            yield from _marked(child, mark, clip)


def _mark(box: Any, mark: str) -> str | None:
    return None if box.element is None else box.element.get(mark)


def _bottom(box: Any) -> float:
    return float(box.border_box_y() + box.border_height())
