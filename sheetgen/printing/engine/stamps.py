"""A stamp is a block that many sheets share. It is painted once, and copied onto each page.

Most of a sheet is such blocks: a batch has only sixteen different stat cards. The page is laid
out around an empty box of the same size, and looks exactly as it would without the stamp.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sheetgen.printing.engine.geometry import POINTS_PER_PIXEL
from sheetgen.printing.engine.structure import STAMPS_PLACE, marks_used
from sheetgen.printing.engine.typefaces import UsedFonts
from sheetgen.printing.pages import FormField, Page, Tag

_MARK = re.compile(rb"(?<=/MCID )\d+")


@dataclass
class Stamp:
    name: str
    box: Any  # Where it was on the page that it was painted on.
    operators: bytes
    opacities: dict[str, Any]
    fonts: UsedFonts
    tags: list[Tag]
    fields: list[FormField]
    has_lost_words: bool = False  # In the user's fonts.

    @property
    def size(self) -> tuple[float, float]:
        return self.box.border_width(), self.box.border_height()

    @cached_property
    def marks(self) -> int:
        return marks_used(self.tags)

    def offset_to(self, place: Any) -> tuple[float, float]:
        """Return how far across and up it has to go, in points, to fill the empty box `place`."""
        across = place.border_box_x() - self.box.border_box_x()
        up = self.box.border_box_y() - place.border_box_y()
        return across * POINTS_PER_PIXEL, up * POINTS_PER_PIXEL

    def put_on(self, page: Page, contents: Any, resources: Any, place: Any, first: int) -> None:
        """`contents` and `resources` are the page's PDF objects, and `place` is the empty box.

        The stamp's marked content is numbered on from `first`.
        """
        across, up = self.offset_to(place)
        operators = _MARK.sub(lambda mark: b"%d" % (int(mark[0]) + first), self.operators)
        contents.stream.append(b"q 1 0 0 1 %f %f cm\n%s\nQ" % (across, up, operators))
        resources["ExtGState"].update(self.opacities)
        self._take_place(page.tags, first)

    def _take_place(self, tags: list[Any], first: int) -> bool:
        """Put the stamp's tags in the first place that is still empty, to be read in their turn."""
        for index, tag in enumerate(tags):
            if isinstance(tag, Tag) and tag.role == STAMPS_PLACE and not tag.kids:
                own = [kid for top in self.tags for kid in _renumbered(top, first).kids]
                tags[index : index + 1] = own
                return True
            if isinstance(tag, Tag) and self._take_place(tag.kids, first):
                return True
        return False


def _renumbered(tag: Tag, first: int) -> Tag:
    kids = [kid + first if isinstance(kid, int) else _renumbered(kid, first) for kid in tag.kids]
    return replace(tag, kids=kids)
