"""Turn WeasyPrint's accessibility tree into our own smaller one."""

from collections.abc import Iterable, Iterator
from typing import Any

import pydyf

from sheetgen.printing.engine.internals import resolve
from sheetgen.printing.pages import PdfTag
from sheetgen.printing.pdf.syntax import Ref, pdf_string

# Boxes that group or style, and tell a screen reader nothing.
_MEANINGLESS = ("Div", "Span", "NonStruct", "Link")
_CELLS = ("TD", "TH")
STAMPS_PLACE = "Art"  # An <article>, which is the cheapest box with a role of its own.


def tags_by_page(pdf: Any) -> list[list[PdfTag]]:
    tags: dict[bytes, list[Any]] = {page: [] for page in pdf.page_references}
    root = resolve(pdf, pdf.catalog["StructTreeRoot"])
    for top in resolve(pdf, root["K"][0])["K"]:
        tags[resolve(pdf, top)["Pg"]] += _tags(pdf, top)
    return list(tags.values())


def marks_in(tags: Iterable[PdfTag | int]) -> Iterator[int]:
    for tag in tags:
        if isinstance(tag, int):
            yield tag
        else:
            yield from marks_in(tag.kids)


def mark_artifacts(contents: Any, tags: list[PdfTag]) -> None:
    """Have a screen reader skip what is in no tag, which is an ornament or a running footer."""
    tagged = set(marks_in(tags))
    for index, operand in enumerate(contents.stream):
        if isinstance(operand, pydyf.Dictionary) and operand.get("MCID", -1) not in tagged:
            kind = "Pagination" if contents.stream[index - 1] == "/Span" else "Layout"
            contents.stream[index - 1 : index + 1] = ["/Artifact", f"<</Type/{kind}>>"]


def _tags(pdf: Any, kid: Ref | int, parent: str = "", scope: str = "Row") -> list[PdfTag | int]:
    """Leave out the wrappers and empty boxes that only serve the layout.

    `parent` is the role of the nearest tag that is kept. `scope` is what a TH here heads.
    """
    if isinstance(kid, int):
        return [kid]
    element = resolve(pdf, kid)
    role = element.get("S", "").removeprefix("/")
    if not role or (role == "Figure" and "Alt" not in element):
        return []  # A link's target, or an ornament.
    # WeasyPrint repeats an element's role on the anonymous boxes inside it.
    is_repeat = role == parent and role != "Sect"
    is_wrapper = bool(parent) and (role in _MEANINGLESS or is_repeat)
    kids_parent = parent if is_wrapper else role
    kids_scope = "Column" if role == "THead" else scope
    kids = [tag for inner in element["K"] for tag in _tags(pdf, inner, kids_parent, kids_scope)]
    # An empty cell stays, to keep its table's columns in line.
    if is_wrapper or not (kids or role in (*_CELLS, STAMPS_PLACE)):
        return kids
    return [PdfTag(role, kids, _details(element, role, scope))]


def _details(element: Any, role: str, scope: str) -> bytes:
    if role not in _CELLS:
        return b"/Alt%s" % pdf_string(element["Alt"].string) if "Alt" in element else b""
    entries = f"/Scope/{scope}" if role == "TH" else ""
    for name, span in element["A"].items():
        if name.endswith("Span"):
            entries += f"/{name} {span}"
    return f"/A<</O/Table{entries}>>".encode() if entries else b""
