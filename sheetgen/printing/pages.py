"""Hold what comes out of the renderer as plain data, which can travel between processes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sheetgen.core.problems import Place
from sheetgen.printing.pdf.syntax import Ref


@dataclass
class PdfTag:
    """A tag is a node of the accessibility tree. A number among its kids is marked content."""

    role: str
    kids: list["PdfTag | int"]
    details: bytes  # More entries for its PDF dictionary.


class FormField(NamedTuple):
    name: str  # In English. Its tip is in the page's language.
    tip: str
    box: tuple[float, float, float, float]  # Left, bottom, right, top, in points.
    mark: str | None  # What a tick looks like: "cross" or "ring". None for text.
    value: str  # What it holds at first. For a tick, that is anything at all.
    is_number: bool
    size: float  # Of its type, in points.
    wraps: bool  # It takes several lines.

    def moved(self, across: float, up: float) -> "FormField":
        left, bottom, right, top = self.box
        return self._replace(box=(left + across, bottom + up, right + across, top + up))


@dataclass
class Page:
    size: tuple[float, float]
    contents: Ref
    resources: Ref
    tags: list[PdfTag]
    fields: list[FormField]
    is_extra: bool = False  # It has text that did not fit on the job's own pages.


class Asset(NamedTuple):
    """An asset is a PDF object that pages draw with. `head` may refer to other assets."""

    head: bytes
    stream: bytes | None = None


@dataclass(eq=False)
class RenderResult:
    pages: list[Page]
    assets: dict[Ref, Asset]
    # Our own fonts are embedded once a file, so these are only a face's name and the glyphs used.
    fonts: dict[Ref, tuple[str, frozenset[int]]]
    undrawn: set[str]  # Characters that no font has.
    has_a_narrow_table: bool  # It had no room, and is set as paragraphs.
    continued: Iterable[str] = ()  # The keys that go on to an extra page.
    warnings: Iterable[tuple[Place, str]] = ()  # About the user's styles and templates.
