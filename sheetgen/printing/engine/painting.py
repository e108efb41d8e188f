"""Have WeasyPrint paint a laid-out document, and keep its objects unwritten."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

import pydyf

from sheetgen.printing.engine import geometry, internals
from sheetgen.printing.engine.fields import form_fields
from sheetgen.printing.engine.internals import head_and_body, resolve
from sheetgen.printing.engine.stamps import Stamp
from sheetgen.printing.engine.structure import mark_artifacts, tags_by_page
from sheetgen.printing.engine.typefaces import UsedFonts
from sheetgen.printing.pages import Asset, Page, RenderResult
from sheetgen.printing.pdf.syntax import REF


def paint(document: Any, stamps: Mapping[str, Stamp], *, fillable: bool) -> RenderResult:
    """Return the pages with their stamps on them, and what could not be set as it should."""
    fonts = UsedFonts()
    places = [geometry.marked_on([page], "data-stamp") for page in document.pages]
    for place in chain(*places):
        fonts.include(stamps[place.value].fonts)
    pdf, pages = _painted(document, fonts, stamps, fillable=fillable)
    for page, on_page in zip(pages, places, strict=True):
        contents = resolve(pdf, page.contents)
        # Restore the graphics state, so that the stamps start from a clean one.
        contents.stream = [b"q", *contents.stream, b"Q"]
        for place in on_page:
            stamps[place.value].put_on(page, pdf, place.box)
    has_a_narrow_table = bool(geometry.marked_on(document.pages, "data-narrow"))
    result = RenderResult(pages, {}, {}, fonts.undrawn, has_a_narrow_table)
    _keep_assets(result, pdf, fonts)
    return result


def make_stamp(document: Any, name: str, *, fillable: bool) -> Stamp:
    """Paint a document that holds nothing but the block."""
    fonts = UsedFonts()
    pdf, (page, *_) = _painted(document, fonts, {}, fillable=fillable)
    contents = resolve(pdf, page.contents)
    contents.compress = False
    _, operators = head_and_body(contents)
    return Stamp(
        name,
        laid_out=document.pages,
        box=geometry.marked_on(document.pages, "data-stamp")[0].box,
        operators=operators,
        opacities=resolve(pdf, page.resources)["ExtGState"],
        fonts=fonts,
        tags=[kid for top in page.tags for kid in top.kids],
        fields=page.fields,
        gaps=[gap.box for gap in geometry.marked_on(document.pages, "data-gap")],
    )


def _painted(
    document: Any, fonts: UsedFonts, stamps: Mapping[str, Stamp], *, fillable: bool
) -> tuple[Any, list[Page]]:
    """Return the unwritten PDF, and its pages with no stamps on them yet."""
    for laid_out in document.pages:
        internals.color_drawings(laid_out)
    pdf = internals.unwritten_pdf(document, fonts)
    pages = []
    for index, tags in enumerate(tags_by_page(pdf)):
        entries = resolve(pdf, pdf.page_references[index])
        mark_artifacts(resolve(pdf, entries["Contents"]), tags)
        size = tuple(entries["MediaBox"][2:])
        fields = form_fields(document.pages[index], stamps) if fillable else []
        pages.append(Page(size, entries["Contents"], entries["Resources"], tags, fields))
    return pdf, pages


def _keep_assets(painted: RenderResult, pdf: Any, fonts: UsedFonts) -> None:
    """Keep the objects that the pages refer to, and those that these refer to in turn."""
    wanted = [ref for page in painted.pages for ref in (page.contents, page.resources)]
    while wanted:
        ref = wanted.pop()
        if ref in painted.assets:
            continue
        pdf_object = resolve(pdf, ref)
        if not isinstance(pdf_object, pydyf.Stream):
            asset = Asset(pdf_object.data)
        elif "Length1" in pdf_object.extra and pdf_object.stream[0] in fonts.ours:
            painted.fonts[ref] = fonts.ours[pdf_object.stream[0]]
            continue
        else:
            asset = Asset(*head_and_body(pdf_object))
        painted.assets[ref] = asset
        wanted += REF.findall(asset.head)
