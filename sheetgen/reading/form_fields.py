"""This reads the form fields of a PDF that someone has filled in."""

import ctypes
import re
from collections.abc import Collection, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.core.problems import Place
from sheetgen.reading.text import read_bytes, tidy

# A field's name has this much of a sheet's title, and of an item's name.
LONGEST_TITLE, LONGEST_NAME = 60, 40
TICKED = "x"
_AGAIN = re.compile(r" \([0-9]+\)\Z")  # A name that comes again gets a number.
_NO_FIELDS = (
    "this PDF has no form fields, so it is not a fillable sheet, or it was flattened or scanned; "
    "import the sheet as it was saved. For an adventure, copy its text into a .txt file"
)


class Field(NamedTuple):
    name: str
    typed: str
    printed: str | None  # Release 1.1 did not record this.
    is_a_tick: bool = False
    page: int = 0


class FilledSheet(NamedTuple):
    title: str
    fields: list[Field]
    text: str  # This is what its first page says in ink.

    @property
    def is_a_blank(self) -> bool:
        return self.fields[0].name == "Name"


def field_name(words: str) -> str:
    """In a field's name a full stop would start a level of hierarchy."""
    return " ".join(words.replace(".", " ").split())


def is_title_of(title: str, name: str) -> bool:
    return name == title or field_name(name[:LONGEST_TITLE]) in (title, _AGAIN.sub("", title))


def read_sheets(file: Path, telling: Collection[str]) -> list[FilledSheet]:
    """Each sheet has one of the `telling` fields. Raise SheetgenError if there is none."""
    data, place = read_bytes(file), Place(str(file))
    fields, texts = _read(data, place)
    if not fields:
        raise place.fatal(_NO_FIELDS)
    sheets = _by_sheet(fields, telling)
    if not sheets:
        raise place.fatal("this PDF's form is not a character sheet that sheetgen printed")
    if original := _as_printed(data, fields):
        printed = {each.name: each.typed for each in _read(original, place)[0]}
        sheets = _by_sheet([x._replace(printed=printed.get(x.name)) for x in fields], telling)
    return [FilledSheet(title, own, texts[own[0].page]) for title, own in sheets.items()]


def _as_printed(data: bytes, fields: list[Field]) -> bytes:
    """Many viewers save by adding to the end of a file, which leaves the printed one before it."""
    original, end, added = data.partition(b"%%EOF\n")
    is_ours = b"<</Type/XRef/W[1 4 2]/Size" in original
    return original + end if fields[0].printed is None and is_ours and added else b""


def _by_sheet(fields: list[Field], telling: Collection[str]) -> dict[str, list[Field]]:
    parts = (each.name.rpartition(" - ") for each in fields)
    sheets: dict[str, list[Field]] = {title: [] for title, _, name in parts if name in telling}
    for each in fields:
        # A title may have a dash in it too, so the longest counts.
        starts = [each.name[: dash.start()] for dash in re.finditer(" - ", each.name)]
        if title := next((start for start in reversed(starts) if start in sheets), None):
            sheets[title].append(each._replace(name=each.name.removeprefix(f"{title} - ")))
    return {title: list(_unnumbered(own)) for title, own in sheets.items() if own}


def _unnumbered(fields: list[Field]) -> Iterator[Field]:
    names = {each.name for each in fields}
    for each in fields:
        first = _AGAIN.sub("", each.name)
        yield each._replace(name=first) if first in names else each


def _read(data: bytes, place: Place) -> tuple[list[Field], dict[int, str]]:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            pdf.init_forms()
            fields = [x for page in range(len(pdf)) if pdf.formenv for x in _fields(pdf, page)]
            pages = {each.page for each in fields}
            return fields, {page: pdf[page].get_textpage().get_text_bounded() for page in pages}
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise place.fatal("this PDF is encrypted; save it with no password") from None
        raise place.fatal("this PDF is damaged, or is no PDF; save the sheet again") from None


def _fields(pdf: Any, number: int) -> Iterator[Field]:
    from pypdfium2 import raw

    page, form = pdf[number], pdf.formenv
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        widget = raw.FPDFPage_GetAnnot(page, index)
        name = _string(raw.FPDFAnnot_GetFormFieldName, form, widget)
        typed = _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)
        printed = _string(raw.FPDFAnnot_GetStringValue, widget, b"DV")
        is_a_tick = raw.FPDFAnnot_GetFormFieldType(form, widget) == raw.FPDF_FORMFIELD_CHECKBOX
        if is_a_tick:
            typed = TICKED if raw.FPDFAnnot_IsChecked(form, widget) else ""
            printed = TICKED if printed == "Yes" else ""
        is_recorded = raw.FPDFAnnot_HasKey(widget, b"DV")
        raw.FPDFPage_CloseAnnot(widget)
        if name:
            yield Field(name, typed, printed if is_recorded else None, is_a_tick, number)


def _string(function: Any, *arguments: Any) -> str:
    """pdfium tells a string's length first, and then fills a buffer."""
    size = function(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    function(*arguments, ctypes.cast(buffer, ctypes.POINTER(ctypes.c_ushort)), size)
    return tidy(buffer.raw[:-2].decode("utf-16-le", "replace")).strip()
