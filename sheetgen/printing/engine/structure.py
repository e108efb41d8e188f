"""WeasyPrint's accessibility tree, as our own smaller one."""

from collections.abc import Iterator
from typing import Any

from sheetgen.printing.pieces import Tag
from sheetgen.printing.syntax import text

# Boxes that group or style, and tell a screen reader nothing.
_MEANINGLESS = ("Div", "Span", "NonStruct", "Link")


def at(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]


def tags_by_page(pdf: Any) -> list[list[Tag]]:
    tags: dict[bytes, list[Tag]] = {page: [] for page in pdf.page_references}
    for element in _kids(pdf, at(pdf, at(pdf, pdf.catalog["StructTreeRoot"])["K"][0])):
        tags[element["Pg"]] += (tag for tag in _tags(pdf, element) if isinstance(tag, Tag))
    return list(tags.values())


def _kids(pdf: Any, element: Any) -> Iterator[Any]:
    kids = (kid if isinstance(kid, int) else at(pdf, kid) for kid in element["K"])
    return (kid for kid in kids if isinstance(kid, int) or "S" in kid)


def _tags(pdf: Any, element: Any, parent: str = "", heads: str = "Row") -> list[Tag | int]:
    """An element as tags, less the wrappers and the empty boxes that only serve the layout."""
    role = element["S"][1:]
    is_ornament = role == "Figure" and "Alt" not in element
    # WeasyPrint repeats an element's role on the anonymous boxes inside it.
    is_repeat = role == parent != "Sect"
    is_wrapper = bool(parent) and (role in _MEANINGLESS or is_ornament or is_repeat)
    inside = (parent if is_wrapper else role, "Column" if role == "THead" else heads)
    kids: list[Tag | int] = []
    for kid in _kids(pdf, element):
        kids += [kid] if isinstance(kid, int) else _tags(pdf, kid, *inside)
    if is_wrapper or not (kids or role in ("TD", "TH")):
        return kids
    return [Tag(role, kids, _details(element, role, heads))]


def _details(element: Any, role: str, heads: str) -> bytes:
    if role not in ("TD", "TH"):
        return alt(element["Alt"].string) if "Alt" in element else b""
    spans = [f"/{name} {span}" for name, span in element["A"].items() if name.endswith("Span")]
    given = "".join([f"/Scope/{heads}", *spans] if role == "TH" else spans)
    return f"/A<</O/Table{given}>>".encode() if given else b""


def alt(words: str) -> bytes:
    return b"/Alt%s" % text(words)
