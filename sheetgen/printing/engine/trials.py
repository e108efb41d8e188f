"""Lay a piece of HTML out by itself, to measure it or to show its pages on another."""

from collections.abc import Callable
from functools import cache
from typing import Any

from sheetgen.core.words import Values
from sheetgen.printing.engine.geometry import marked_on
from sheetgen.printing.engine.internals import line_boxes, moved_copy, text_boxes
from sheetgen.printing.fitting.trials import Trial

_MILLIMETERS_PER_PIXEL = 25.4 / 96


class Trials:
    def __init__(self, lay_out: Callable[[str], Any]) -> None:
        self._lay_out = lay_out
        self.kept: Values = {}
        self.try_out = cache(self._try_out)
        self.keep = cache(self._keep)

    def _try_out(self, html: str) -> Trial:
        pages = self._lay_out(html).pages
        measured = [marked.box for marked in marked_on(pages, "data-measure")]
        widths = [
            sum(text.width for text in text_boxes(box)) * _MILLIMETERS_PER_PIXEL for box in measured
        ]
        return Trial(
            pages=len(pages),
            height=_block(pages[0]).border_height() * _MILLIMETERS_PER_PIXEL,
            widths=widths,
            is_too_wide=any(
                line.width > box.width + 1 for box in measured for line in line_boxes(box)
            ),
        )

    def _keep(self, html: str) -> list[str]:
        """Return a name for each of its pages, by which `data-card` shows it on another."""
        pages = self._lay_out(html).pages
        named = {str(number): page for number, page in enumerate(pages, len(self.kept))}
        self.kept |= named
        return list(named)

    def impose_on(self, document: Any) -> None:
        """Put each of those pages in its place, to be painted as a part of `document`."""
        if not self.kept:
            return
        for box, name, _ in marked_on(document.pages, "data-card"):
            block = _block(self.kept[name])
            box.children = [moved_copy(block, box.border_box_x(), box.border_box_y())]


def _block(page: Any) -> Any:
    return marked_on([page], "data-trial")[0].box
