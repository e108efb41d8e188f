"""Everything that we use of WeasyPrint beyond its documented API.

These are why its version is capped. tests/printing/test_internals.py has a contract test for
each entry of `RELIED_ON`, so that an upgrade names what broke.
"""

from collections.abc import Iterator
from typing import Any

from weasyprint import DEFAULT_OPTIONS
from weasyprint.formatting_structure.boxes import LineBox, TextBox
from weasyprint.images import SVGImage
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.matrix import Matrix
from weasyprint.pdf import generate_pdf

RELIED_ON = {
    "box_tree": "Page._page_box has the laid-out boxes as `children`, each with its `element`",
    "placeholders": "An absolutely positioned box is wrapped in an AbsolutePlaceholder",
    "box_geometry": "A box gives its position, its size and its `style`, in CSS pixels",
    "copies": "A box's `children` can be replaced by copies, which are painted where they are put",
    "moved_copies": "A deep copy of a box is painted on any page, moved by its matrix",
    "lines": "A LineBox holds TextBoxes, each with its `text` and `baseline`",
    "untagged_marks": "A mark is a name and a dictionary in the stream; a footer's is in no tag",
    "svg_color": "An inline SVG's tree can be given the color that currentColor stands for",
    "unwritten_pdf": "generate_pdf returns pydyf objects, with each page's contents and resources",
    "page_operators": "A page's stream numbers its marks as /MCID, and names opacities by value",
    "structure_tree": "Each tag has S, K and Pg; a cell has A, and an SVG's title is its Alt",
    "font_registry": "Painting adds each font to Document.fonts, and calls its `subset`",
    "font_state": "A font has its file, index and name, its widths, and the characters it lacks",
    "font_cleaning": "A font's `clean` calls `subset`, and saves a color or variable one anew",
    "font_stream": "A font's `file_content` becomes the stream that has Length1",
    "font_cleanup": "FontConfiguration.__del__ removes its temporary folder",
    "log_messages": "Bad CSS is logged with `at line:column`, and a missing glyph as .notdef",
}


def page_box(page: Any) -> Any:
    """The root of a laid-out page's boxes."""
    return page._page_box


def child_boxes(box: Any) -> Iterator[Any]:
    """The boxes directly inside `box`, other than text."""
    for child in getattr(box, "children", ()):
        if isinstance(child, AbsolutePlaceholder):
            yield child._box
        elif not isinstance(child, TextBox):
            yield child


def own_text_boxes(box: Any) -> Iterator[Any]:
    """The pieces of text directly inside `box`."""
    return (child for child in getattr(box, "children", ()) if isinstance(child, TextBox))


def text_boxes(box: Any) -> Iterator[Any]:
    """All the pieces of text inside `box`."""
    return (inner for inner in box.descendants() if isinstance(inner, TextBox))


def line_boxes(box: Any) -> Iterator[Any]:
    """The lines inside `box`, but not those inside another line."""
    for child in child_boxes(box):
        yield from [child] if isinstance(child, LineBox) else line_boxes(child)


def moved_copy(box: Any, across: float, down: float) -> Any:
    """A copy that is painted elsewhere. `box` needs a `position` and a `z-index`."""
    copy = box.deepcopy()
    copy.transformation_matrix = Matrix(e=across, f=down)
    return copy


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


def resolve(pdf: Any, reference: bytes) -> Any:
    """The pydyf object that `12 0 R` refers to."""
    return pdf.objects[int(reference.split()[0])]


def head_and_body(stream: Any) -> tuple[bytes, bytes]:
    """A pydyf stream's dictionary and its data, as they would be written."""
    head, _, body = stream.data.partition(b"\nstream\n")
    return head, body.removesuffix(b"\nendstream")
