"""A laid-out document to a Part: WeasyPrint paints it, and we keep the objects unwritten."""

from collections.abc import Mapping
from typing import Any

import pydyf
from weasyprint import DEFAULT_OPTIONS
from weasyprint.images import SVGImage
from weasyprint.pdf import generate_pdf

from sheetgen.printing.engine import geometry
from sheetgen.printing.engine.stamps import Stamp
from sheetgen.printing.engine.structure import at, tags_by_page
from sheetgen.printing.engine.typefaces import UsedFonts
from sheetgen.printing.pieces import Asset, Page, Part
from sheetgen.printing.syntax import REFERENCE


def paint(document: Any, stamps: Mapping[str, Stamp], *, fillable: bool) -> tuple[Part, set[str]]:
    """The part, and the characters that no font could draw."""
    used = UsedFonts()
    places = [geometry.stamp_places(page) for page in document.pages]
    for name, _ in (place for page in places for place in page):
        used.include(stamps[name].fonts)
    pdf, part = _painted(document, used), Part([], {}, {})
    drawn = [at(pdf, reference) for reference in pdf.page_references]
    for index, tags in enumerate(tags_by_page(pdf)):
        laid_out = document.pages[index]
        contents, resources = (at(pdf, drawn[index][key]) for key in ("Contents", "Resources"))
        fields = geometry.form_fields(laid_out) if fillable else []
        page = Page(
            tuple(drawn[index]["MediaBox"][2:]), contents.number, resources.number, tags, fields
        )
        contents.stream = [b"q", *contents.stream, b"Q"]
        for name, place in places[index]:
            stamps[name].press(page, contents, resources, place)
        part.pages.append(page)
    for page in part.pages:
        _keep(pdf, page.contents, part, used)
        _keep(pdf, page.resources, part, used)
    return part, used.undrawn


def cut_stamp(document: Any, name: str, *, fillable: bool) -> Stamp:
    """From a document that holds nothing but the block."""
    pdf, page = _painted(document, used := UsedFonts()), document.pages[0]
    drawn = at(pdf, pdf.page_references[0])
    contents = at(pdf, drawn["Contents"])
    contents.compress = False
    return Stamp(
        name,
        box=geometry.stamp_places(page)[0][1],
        operators=_parted(contents)[1],
        opacities=at(pdf, drawn["Resources"])["ExtGState"],
        fonts=used,
        tags=tags_by_page(pdf)[0],
        fields=geometry.form_fields(page) if fillable else [],
    )


def _painted(document: Any, fonts: UsedFonts) -> Any:
    for page in document.pages:
        for box in page._page_box.descendants(placeholders=True):
            # Let an SVG's currentColor follow the CSS, as in a browser, so that themes reach it.
            if isinstance(drawing := getattr(box, "replacement", None), SVGImage):
                shades = (round(255 * shade) for shade in box.style["color"].to("srgb").coordinates)
                drawing._svg.tree.attrib.setdefault("color", "rgb({},{},{})".format(*shades))
    document.fonts = fonts
    return generate_pdf(document, None, 1, **{**DEFAULT_OPTIONS, "pdf_tags": True})


def _keep(pdf: Any, number: int, part: Part, used: UsedFonts) -> None:
    """Copy an object into the part, with all that it refers to."""
    thing = pdf.objects[number]
    if number in part.assets:
        return
    is_stream = isinstance(thing, pydyf.Stream)
    if is_stream and "Length1" in thing.extra and thing.stream[0] in used.ours:
        part.fonts[number] = used.ours[thing.stream[0]]
        return
    part.assets[number] = asset = Asset(*_parted(thing)) if is_stream else Asset(thing.data)
    for found in REFERENCE.finditer(asset.head):
        _keep(pdf, int(found[1]), part, used)


def _parted(stream: Any) -> tuple[bytes, bytes]:
    head, _, body = stream.data.partition(b"\nstream\n")
    return head, body.removesuffix(b"\nendstream")
