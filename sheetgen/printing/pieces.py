"""What goes into the press and what comes out. Both can travel between processes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.problems import Place


@dataclass(frozen=True)
class Piece:
    """One template's worth of pages: a sheet, a reference, some cards. Equal ones print once."""

    template: str
    game: str | None
    title: str
    context: dict[str, object] = field(default_factory=dict, hash=False)


@dataclass
class Tag:
    """A node of the accessibility tree. A number among its kids is marked content on the page."""

    role: str
    kids: list["Tag | int"]
    details: bytes = b""


class FormField(NamedTuple):
    name: str
    box: tuple[float, float, float, float]  # Left, bottom, right, top, in points.
    mark: str | None  # What a tick looks like: "cross" or "ring". None for text.


@dataclass
class Page:
    size: tuple[float, float]
    contents: int  # This and `resources` are numbers of assets.
    resources: int
    tags: list[Tag]
    fields: list[FormField]


class Asset(NamedTuple):
    """A PDF object that pages draw with. `head` refers to others by their number in the part."""

    head: bytes
    stream: bytes | None = None


@dataclass(eq=False)
class Part:
    """Painted pages, ready to be bound into any number of PDFs."""

    pages: list[Page]
    assets: dict[int, Asset]
    # Our own fonts are embedded once a file, so the part only names the face and its glyphs.
    fonts: dict[int, tuple[str, frozenset[int]]]


class Complaint(NamedTuple):
    """About a style sheet or a template. The run decides whether it is a warning or an error."""

    place: Place
    message: str


@dataclass
class Printed:
    front: Part
    extra: Part | None = None
    continued: list[str] = field(default_factory=list)  # The fields that go on to `extra`.
    undrawn: set[str] = field(default_factory=set)  # Characters that no font has.
    complaints: list[Complaint] = field(default_factory=list)
