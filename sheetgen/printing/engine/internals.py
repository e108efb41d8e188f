"""Wrap what we use of WeasyPrint beyond its documented API.

This and known_styles.py are why its version is capped. tests/printing/test_internals.py lists each
thing that we rely on, with a contract test, so that an upgrade names what broke.
"""

from collections.abc import Iterator
from typing import Any

from weasyprint import DEFAULT_OPTIONS
from weasyprint.formatting_structure.boxes import LineBox, TextBox
from weasyprint.images import SVGImage
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.matrix import Matrix
from weasyprint.pdf import generate_pdf

from sheetgen.printing.pdf.syntax import Ref, Stream, object_number


def page_box(page: Any) -> Any:
    return page._page_box


def child_boxes(box: Any) -> Iterator[Any]:
    for child in box.children:
        if isinstance(child, AbsolutePlaceholder):
            yield child._box
        elif not isinstance(child, TextBox):
            yield child


def own_text_boxes(box: Any) -> Iterator[Any]:
    return (child for child in box.children if isinstance(child, TextBox))


def text_boxes(box: Any) -> Iterator[Any]:
    return (inner for inner in box.descendants() if isinstance(inner, TextBox))


def line_boxes(box: Any) -> Iterator[Any]:
    """Yield the lines in a box, passing over any that is inside another."""
    for child in child_boxes(box):
        if isinstance(child, LineBox):
            yield child
        else:
            yield from line_boxes(child)


def moved_copy(box: Any, across: float, down: float) -> Any:
    """Return a copy that is painted elsewhere. `box` needs a `position` and a `z-index`."""
    copy = box.deepcopy()
    copy.transformation_matrix = Matrix(e=across, f=down)
    return copy


def type_style(box: Any) -> str:
    """Return CSS that sets a line of text as it would be set in `box`."""
    style = box.style
    leading = style["line_height"]
    leading = f"{leading.value}px" if hasattr(leading, "value") else leading
    return (
        f"font-size: {style['font_size']}px; font-weight: {style['font_weight']}; "
        f"line-height: {leading}; text-align-all: {style['text_align_all']}"
    )


def color_drawings(page: Any) -> None:
    """Let each SVG's currentColor follow the CSS, as in a browser, so that themes reach it."""
    for box in page_box(page).descendants(placeholders=True):
        drawing = getattr(box, "replacement", None)
        if isinstance(drawing, SVGImage):
            shades = box.style["color"].to("srgb").coordinates
            red, green, blue = (round(255 * shade) for shade in shades)
            drawing._svg.tree.attrib.setdefault("color", f"rgb({red},{green},{blue})")


def unwritten_pdf(document: Any, fonts: dict[Any, Any]) -> Any:
    """Paint a laid-out document, with tags, as pydyf objects. Its fonts collect in `fonts`."""
    document.fonts = fonts
    return generate_pdf(document, None, 1, **{**DEFAULT_OPTIONS, "pdf_tags": True})


def resolve(pdf: Any, ref: Ref) -> Any:
    """Return the pydyf object that `12 0 R` refers to."""
    return pdf.objects[object_number(ref)]


def head_and_body(stream: Any) -> Stream:
    """Return a pydyf stream's dictionary and its data, as they would be written."""
    head, _, body = stream.data.partition(b"\nstream\n")
    return head, body.removesuffix(b"\nendstream")
