"""Read the form fields of a PDF that someone has filled in."""

import io
import logging
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import UTC
from typing import Any, NamedTuple

from sheetgen.core.problems import Place, Report
from sheetgen.printing.pdf.field_names import EDITION_KEY, LONGEST_TITLE, PRINTED_KEY, field_name
from sheetgen.reading.text import tidy

TICKED = "x"
_AGAIN = re.compile(r" \([0-9]+\)\Z")  # A name that comes again gets a number.
_NO_WRITING = ("/Widget", "/Link", "/Popup")
_NO_FIELDS = (
    "this PDF has no form fields, so it is not a fillable sheet, or it was flattened or scanned; "
    "import the sheet as it was saved. For an adventure, copy its text into a .txt file"
)
# It logs each flaw that it gets past.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


class Field(NamedTuple):
    name: str
    typed: str
    before: str | None  # As printed, which release 1.1 did not record, or as last imported.
    id: str  # Unlike its name, this is its own.
    is_a_tick: bool
    edition: str
    page_text: str  # What its page says in ink.


class FilledSheet(NamedTuple):
    title: str
    fields: list[Field]

    @property
    def is_a_blank(self) -> bool:
        return self.fields[0].name == "Name"


def is_title_of(title: str, name: str) -> bool:
    return name == title or field_name(name[:LONGEST_TITLE]) in (title, _AGAIN.sub("", title))


def read_sheets(
    data: bytes, place: Place, telling: Collection[str], report: Report
) -> list[FilledSheet]:
    """Return each sheet that has one of the `telling` fields. Raise SheetgenError for none."""
    fields = _read(data, place, report)
    if not fields:
        raise place.fatal(_NO_FIELDS)
    parts = (each.name.rpartition(" - ") for each in fields)
    sheets: dict[str, list[Field]] = {title: [] for title, _, name in parts if name in telling}
    if not sheets:
        raise place.fatal("this PDF's form is not a character sheet that sheetgen printed")
    for each in fields:
        # A title may have a dash in it too, so the longest counts.
        starts = [each.name[: dash.start()] for dash in re.finditer(" - ", each.name)]
        if title := next((start for start in reversed(starts) if start in sheets), None):
            name = each.name.removeprefix(f"{title} - ")
            sheets[title].append(each._replace(name=name, id=name))
    return [FilledSheet(title, list(_unnumbered(own))) for title, own in sheets.items() if own]


def _unnumbered(fields: list[Field]) -> Iterator[Field]:
    names = {each.name for each in fields}
    for each in fields:
        first = _AGAIN.sub("", each.name)
        yield each._replace(name=first) if first in names else each


def _read(data: bytes, place: Place, report: Report) -> list[Field]:
    import pypdf  # It is slow to load, and most imports have no PDF.

    try:
        pages = pypdf.PdfReader(io.BytesIO(data)).pages
        for number, page in enumerate(pages, 1):
            if any(
                each.get_object()["/Subtype"] not in _NO_WRITING for each in page.annotations or ()
            ):
                report.warn(
                    place,
                    f"page {number} has writing outside its fields, which cannot be read; "
                    "type it into the file",
                )
        return [field for page in pages if page.annotations for field in _fields_on(page)]
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise place.fatal("this PDF is encrypted; save it with no password") from None
    except Exception:  # A damaged file fails in many ways.
        raise place.fatal("this PDF is damaged, or is no PDF; save the sheet again") from None


def _fields_on(page: Any) -> Iterator[Field]:
    text = page.extract_text()
    for annotation in page.annotations:
        widget = annotation.get_object()
        if widget.get("/Subtype") != "/Widget":
            continue
        # A viewer may move a field's name and value up to a parent.
        keys = ("/T", "/V", "/DV", PRINTED_KEY, EDITION_KEY)
        name, typed, default, printed, edition = map(widget.get_inherited, keys)
        is_a_tick = widget.get_inherited("/FT") == "/Btn"
        if is_a_tick:
            typed = widget.get("/AS", typed)
        printed = default if printed is None else printed
        before = None if printed is None else _value(printed, is_a_tick)
        typed = _value(typed or "", is_a_tick)
        yield Field(str(name), typed, before, str(name), is_a_tick, str(edition or ""), text)


def _value(stored: object, is_a_tick: bool) -> str:
    if is_a_tick:
        return "" if stored in ("", "/Off") else TICKED
    return tidy(str(stored)).strip()


def time_saved(data: bytes) -> str:
    """Return when a viewer last saved a PDF that can be read, in a form that sorts."""
    import pypdf

    about = pypdf.PdfReader(io.BytesIO(data)).metadata
    with suppress(ValueError):
        if about and about.modification_date:
            return about.modification_date.astimezone(UTC).isoformat()
    return ""
