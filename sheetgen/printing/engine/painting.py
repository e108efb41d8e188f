"""WeasyPrint paints a laid-out document, and we keep its objects unwritten."""

from collections.abc import Mapping
from typing import Any

import pydyf

from sheetgen.printing.engine import geometry, internals
from sheetgen.printing.engine.fields import form_fields
from sheetgen.printing.engine.internals import head_and_body, resolve
from sheetgen.printing.engine.stamps import Stamp
from sheetgen.printing.engine.structure import mark_artifacts, marks_used, tags_by_page
from sheetgen.printing.engine.typefaces import UsedFonts
from sheetgen.printing.pages import Asset, Page, PaintedPages
from sheetgen.printing.pdf.syntax import REFERENCE


def paint(
    document: Any, stamps: Mapping[str, Stamp], *, fillable: bool
) -> tuple[PaintedPages, set[str]]:
    """Return the pages with their stamps on them, and the characters that no font could draw."""
    fonts = UsedFonts()
    places = [geometry.marked_on(page, "data-stamp") for page in document.pages]
    for on_page in places:
        for place in on_page:
            fonts.include(stamps[place.value].fonts)
    pdf = _painted(document, fonts)
    painted = PaintedPages([], {}, {})
    for index, tags in enumerate(tags_by_page(pdf)):
        entries = resolve(pdf, pdf.page_references[index])
        contents = resolve(pdf, entries["Contents"])
        resources = resolve(pdf, entries["Resources"])
        size = tuple(entries["MediaBox"][2:])
        fields = form_fields(document.pages[index], stamps) if fillable else []
        page = Page(size, contents.number, resources.number, tags, fields)
        mark_artifacts(contents, tags)
        # Restore the graphics state, so that the stamps start from a clean one.
        contents.stream = [b"q", *contents.stream, b"Q"]
        marks = marks_used(tags)
        for place in places[index]:
            stamps[place.value].put_on(page, contents, resources, place.box, marks)
            marks += stamps[place.value].marks
        painted.pages.append(page)
    for page in painted.pages:
        _keep(pdf, page.contents, painted, fonts)
        _keep(pdf, page.resources, painted, fonts)
    return painted, fonts.undrawn


def make_stamp(document: Any, name: str, *, fillable: bool) -> Stamp:
    """The document holds nothing but the block."""
    fonts = UsedFonts()
    pdf = _painted(document, fonts)
    page = document.pages[0]
    entries = resolve(pdf, pdf.page_references[0])
    contents = resolve(pdf, entries["Contents"])
    contents.compress = False
    tags = tags_by_page(pdf)[0]
    mark_artifacts(contents, tags)
    _, operators = head_and_body(contents)
    return Stamp(
        name,
        box=geometry.marked_on(page, "data-stamp")[0].box,
        operators=operators,
        opacities=resolve(pdf, entries["Resources"])["ExtGState"],
        fonts=fonts,
        tags=tags,
        fields=form_fields(page, {}) if fillable else [],
        gaps=[gap.box for gap in geometry.marked_on(page, "data-gap")],
    )


def _painted(document: Any, fonts: UsedFonts) -> Any:
    for page in document.pages:
        internals.color_drawings(page)
    return internals.unwritten_pdf(document, fonts)


def _keep(pdf: Any, number: int, painted: PaintedPages, fonts: UsedFonts) -> None:
    if number in painted.assets:
        return
    pdf_object = pdf.objects[number]
    if not isinstance(pdf_object, pydyf.Stream):
        asset = Asset(pdf_object.data)
    elif "Length1" in pdf_object.extra and pdf_object.stream[0] in fonts.ours:
        painted.fonts[number] = fonts.ours[pdf_object.stream[0]]
        return
    else:
        asset = Asset(*head_and_body(pdf_object))
    painted.assets[number] = asset
    for found in REFERENCE.finditer(asset.head):
        _keep(pdf, int(found[1]), painted, fonts)
