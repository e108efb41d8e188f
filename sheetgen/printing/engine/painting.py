"""A laid-out document to a Part: WeasyPrint paints it, and we keep the objects unwritten."""

import hashlib
from collections.abc import Iterator
from functools import partial
from typing import Any

import pydyf
from weasyprint import DEFAULT_OPTIONS
from weasyprint.images import SVGImage
from weasyprint.pdf import generate_pdf

from sheetgen.printing import fonts
from sheetgen.printing.binder import REFERENCE
from sheetgen.printing.engine import geometry
from sheetgen.printing.pieces import Asset, Page, Part, Tag
from sheetgen.printing.syntax import text

# Boxes that group or style, and tell a screen reader nothing.
_MEANINGLESS = ("Div", "Span", "NonStruct", "Link")


class _Fonts(dict[Any, Any]):
    """The document's fonts, each trimmed by us: WeasyPrint's way is slow on many systems."""

    def __setitem__(self, key: Any, font: Any) -> None:
        font.subset = partial(self._subset, font)
        super().__setitem__(key, font)

    def __init__(self) -> None:
        self.ours: dict[bytes, tuple[str, frozenset[int]]] = {}

    def _subset(self, font: Any, glyphs: dict[int, str], _hinting: bool) -> None:
        name = next((n for n in fonts.FACES if fonts.font_file(n) == font.file_content), None)
        if name:
            # A stand-in, which the binder swaps for one font that serves the whole file.
            font.file_content = font.name
            self.ours[font.name] = name, frozenset(glyphs)
        elif glyphs:
            font.file_content = fonts.for_pdf(font.file_content, font.index, glyphs)
            font.index = 0
            # Printers take two subsets with one name for the same font.
            letters = bytes(65 + n % 26 for n in hashlib.sha256(font.file_content).digest()[:6])
            font.name = b"/" + letters + font.name[7:]


def paint(document: Any, *, fillable: bool) -> tuple[Part, set[str]]:
    """The part, and the characters that no font could draw."""
    _color_drawings(document)
    document.fonts = used = _Fonts()
    pdf = generate_pdf(document, None, 1, **{**DEFAULT_OPTIONS, "pdf_tags": True})
    tags: dict[bytes, list[Tag]] = {}
    for element in _kids(pdf, _at(pdf, _at(pdf, pdf.catalog["StructTreeRoot"])["K"][0])):
        found = (tag for tag in _tags(pdf, element) if isinstance(tag, Tag))
        tags.setdefault(element["Pg"], []).extend(found)
    part = Part([], {}, {})
    for page, reference in zip(document.pages, pdf.page_references, strict=True):
        drawn = _at(pdf, reference)
        contents, resources = (_keep(pdf, drawn[k], part, used) for k in ("Contents", "Resources"))
        size = (page.width * geometry.POINTS_PER_PIXEL, page.height * geometry.POINTS_PER_PIXEL)
        fields = geometry.form_fields(page) if fillable else []
        part.pages.append(Page(size, contents, resources, tags.get(reference, []), fields))
    return part, {chr(code) for font in used.values() for code in font.missing}


def _color_drawings(document: Any) -> None:
    """Let an SVG's currentColor follow the CSS, as in a browser, so that themes reach it."""
    for page in document.pages:
        for box in page._page_box.descendants(placeholders=True):
            if isinstance(drawing := getattr(box, "replacement", None), SVGImage):
                shades = (round(255 * shade) for shade in box.style["color"].to("srgb").coordinates)
                drawing._svg.tree.attrib.setdefault("color", "rgb({},{},{})".format(*shades))


def _at(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]


def _keep(pdf: Any, reference: bytes, part: Part, used: _Fonts) -> int:
    """Copy an object into the part, with all that it refers to."""
    thing = _at(pdf, reference)
    number: int = thing.number
    if number in part.assets or number in part.fonts:
        return number
    if not isinstance(thing, pydyf.Stream):
        part.assets[number] = Asset(thing.data)
    elif "Length1" in thing.extra and thing.stream[0] in used.ours:
        part.fonts[number] = used.ours[thing.stream[0]]
        return number
    else:
        head, _, body = thing.data.partition(b"\nstream\n")
        part.assets[number] = Asset(head, body.removesuffix(b"\nendstream"))
    for found in REFERENCE.finditer(part.assets[number].head):
        _keep(pdf, found[0], part, used)
    return number


def _kids(pdf: Any, element: Any) -> Iterator[Any]:
    kids = (kid if isinstance(kid, int) else _at(pdf, kid) for kid in element["K"])
    return (kid for kid in kids if isinstance(kid, int) or "S" in kid)


def _tags(pdf: Any, element: Any, parent: str = "", heads: str = "Row") -> list[Tag | int]:
    """An element as tags, less the wrappers and the empty boxes that only serve the layout."""
    role = element["S"][1:]
    # WeasyPrint repeats an element's role on the anonymous boxes inside it.
    is_wrapper = bool(parent) and (role in _MEANINGLESS or role == parent != "Sect")
    kids: list[Tag | int] = []
    for kid in _kids(pdf, element):
        inside = (parent if is_wrapper else role, "Column" if role == "THead" else heads)
        kids += [kid] if isinstance(kid, int) else _tags(pdf, kid, *inside)
    if role == "Figure" and "Alt" not in element:
        is_wrapper = bool(parent)  # An ornament.
    if is_wrapper or not (kids or role in ("TD", "TH")):
        return kids
    details = b"/Alt%s" % text(element["Alt"].string) if "Alt" in element else b""
    if role in ("TD", "TH"):
        spans = b"".join(
            b"/%s %d" % (k.encode(), n) for k, n in element["A"].items() if "Span" in k
        )
        scope = b"/Scope/%s" % heads.encode() if role == "TH" else b""
        details = b"/A<</O/Table%s%s>>" % (scope, spans) if scope or spans else b""
    return [Tag(role, kids, details)]
