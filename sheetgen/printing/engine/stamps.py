"""Copy stamps onto pages. A stamp is a block that many sheets share, and is painted once.

Most of a sheet is such blocks: a batch has only sixteen different stat cards. The page is laid
out around an empty box of the same size, and looks as it would without the stamp.

A `<p data-gap>` is left empty in a stamp, and each page sets its own text there.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from sheetgen.core.words import Values
from sheetgen.printing.engine.geometry import POINTS_PER_PIXEL
from sheetgen.printing.engine.internals import resolve, type_style
from sheetgen.printing.engine.structure import STAMPS_PLACE, marks_in
from sheetgen.printing.engine.typefaces import UsedFonts
from sheetgen.printing.pages import FormField, Page, PdfTag

_MARK = re.compile(rb"(?<=/MCID )\d+")
_GAP = re.compile(r"(?s)<p([^>]*) data-gap>(.*?)</p>")


def with_empty_gaps(html: str) -> str:
    """Empty each gap of a block. An article keeps the gap's place in the order of reading."""
    return _GAP.sub(r"<p\1 data-gap></p><article></article>", str(html))  # Not as Markup.


@dataclass
class Stamp:
    name: str
    laid_out: list[Any]  # The pages of its own layout.
    box: Any  # Where it was on the page that it was painted on.
    operators: bytes
    opacities: Values
    fonts: UsedFonts
    tags: list[PdfTag | int]
    fields: list[FormField]
    gaps: list[Any]

    @property
    def size(self) -> tuple[float, float]:
        return self.box.border_width(), self.box.border_height()

    def texts_in_gaps(self, html: str) -> Markup:
        """Return the gaps of the block `html`, as they go in the empty box."""
        texts = ""
        for (kind, text), gap in zip(_GAP.findall(html), self.gaps, strict=True):
            down = gap.content_box_y() - self.box.border_box_y()
            across = gap.content_box_x() - self.box.border_box_x()
            style = f"margin: {down}px 0 0 {across}px; width: {gap.width}px; {type_style(gap)}"
            texts += f'<p{kind} style="{style}">{text}</p>'
        return Markup(texts)

    def offset_to(self, place: Any) -> tuple[float, float]:
        """Return how far across and up it has to go, in points, to fill the empty box `place`."""
        across = place.border_box_x() - self.box.border_box_x()
        up = self.box.border_box_y() - place.border_box_y()
        return across * POINTS_PER_PIXEL, up * POINTS_PER_PIXEL

    def put_on(self, page: Page, pdf: Any, place: Any) -> None:
        """Paint the stamp in the empty box `place`, on a page of the unwritten `pdf`."""
        # The stamp's marked content is numbered on from the page's.
        first = max(marks_in(page.tags), default=-1) + 1
        across, up = self.offset_to(place)
        operators = _MARK.sub(lambda mark: b"%d" % (int(mark[0]) + first), self.operators)
        contents = resolve(pdf, page.contents)
        contents.stream.append(b"q 1 0 0 1 %f %f cm\n%s\nQ" % (across, up, operators))
        resolve(pdf, page.resources)["ExtGState"].update(self.opacities)
        own = [_renumbered(tag, first) for tag in self.tags]
        holder, index = next(_places(page.tags))
        for text in holder[index].kids:
            inner, at = next(_places(own))
            inner[at] = text
        holder[index : index + 1] = own


def _places(tags: list[Any]) -> Iterator[tuple[list[Any], int]]:
    """Find each place that is kept for a stamp or a gap's text, as a list and an index in it."""
    for index, tag in enumerate(tags):
        if isinstance(tag, int):
            continue
        if tag.role == STAMPS_PLACE:
            yield tags, index
        else:
            yield from _places(tag.kids)


def _renumbered(tag: PdfTag | int, first: int) -> PdfTag | int:
    if isinstance(tag, int):
        return tag + first
    return replace(tag, kids=[_renumbered(kid, first) for kid in tag.kids])
