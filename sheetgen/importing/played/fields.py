"""Read the form fields of a PDF that someone has filled in."""

import io
import logging
import re
from contextlib import suppress
from datetime import UTC
from typing import Any, NamedTuple

from sheetgen.core.problems import Place, Report
from sheetgen.printing.pdf.field_names import EDITION_KEY, LONGEST_TITLE, PRINTED_KEY, field_name
from sheetgen.reading.text import tidy

TICKED = "x"
_AGAIN = re.compile(r" \([0-9]+\)\Z")  # A name that comes again gets a number.
# Each sheet of a game has such a field, and no other page does.
_GAME_OF_A_FIELD = {"Beat 1": "rollbard", "HP now": "cairn"}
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
    before: str  # As printed, or as last imported. Release 1.1 left it empty.
    id: str  # Unlike its name, this is its own.
    is_a_tick: bool
    edition: str
    page_text: str  # What its page says in ink.


class FilledSheet(NamedTuple):
    title: str
    game: str
    fields: list[Field]
    saved: str  # When a viewer last saved its PDF, in a form that sorts, if that says.

    @property
    def is_a_blank(self) -> bool:
        return self.fields[0].name == "Name"

    @property
    def name(self) -> str:
        if self.is_a_blank:
            return self.fields[0].typed or "Unnamed character"
        return self.title


def is_title_of(title: str, name: str) -> bool:
    return name == title or field_name(name[:LONGEST_TITLE]) in (title, _AGAIN.sub("", title))


def read_sheets(data: bytes, place: Place, report: Report) -> list[FilledSheet]:
    """Return each sheet that has a field which tells its game. Raise SheetgenError for none."""
    fields, saved = _read(data, place, report)
    if not fields:
        raise place.fatal(_NO_FIELDS)
    sheets = {}
    for each in fields:
        title, _, name = each.name.rpartition(" - ")
        if name in _GAME_OF_A_FIELD:
            sheets[title] = FilledSheet(title, _GAME_OF_A_FIELD[name], [], saved)
    if not sheets:
        raise place.fatal("this PDF's form is not a character sheet that sheetgen printed")
    names = {each.name for each in fields}
    for each in fields:
        # A title may have a dash in it too, so the longest counts.
        starts = {each.name[: dash.start()] for dash in re.finditer(" - ", each.name)}
        if title := max(starts & sheets.keys(), default=""):
            name = each.name.removeprefix(f"{title} - ")
            first = _AGAIN.sub("", name)
            is_again = f"{title} - {first}" in names
            sheets[title].fields.append(each._replace(name=first if is_again else name, id=name))
    return [sheet for sheet in sheets.values() if sheet.fields]


def _read(data: bytes, place: Place, report: Report) -> tuple[list[Field], str]:
    """Return a PDF's fields, and when it was saved."""
    import pypdf  # It is slow to load, and most imports have no PDF.

    try:
        pdf = pypdf.PdfReader(io.BytesIO(data))
        fields: list[Field] = []
        for number, page in enumerate(pdf.pages, 1):
            marks = [each.get_object() for each in page.annotations or ()]
            if any(each["/Subtype"] not in _NO_WRITING for each in marks):
                report.warn(
                    place,
                    f"page {number} has writing outside its fields, which cannot be read; "
                    "type it into the file",
                )
            if widgets := [each for each in marks if each["/Subtype"] == "/Widget"]:
                text = page.extract_text()
                fields += [_field(widget, text) for widget in widgets]
        return fields, _time_saved(pdf.metadata)
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise place.fatal("this PDF is encrypted; save it with no password") from None
    except Exception:  # A damaged file fails in many ways.
        raise place.fatal("this PDF is damaged, or is no PDF; save the sheet again") from None


def _field(widget: Any, page_text: str) -> Field:
    # A viewer may move a field's name and value up to a parent.
    keys = ("/T", "/V", "/DV", PRINTED_KEY, EDITION_KEY)
    name, typed, default, printed, edition = map(widget.get_inherited, keys)
    is_a_tick = widget.get_inherited("/FT") == "/Btn"
    if is_a_tick:
        typed = widget.get("/AS", typed)
    printed = default if printed is None else printed
    typed, before = (_value(each or "", is_a_tick) for each in (typed, printed))
    return Field(str(name), typed, before, str(name), is_a_tick, str(edition or ""), page_text)


def _value(stored: object, is_a_tick: bool) -> str:
    if is_a_tick:
        return "" if stored in ("", "/Off") else TICKED
    return tidy(str(stored)).strip()


def _time_saved(about: Any) -> str:
    with suppress(ValueError):
        if about and about.modification_date:
            return str(about.modification_date.astimezone(UTC).isoformat())
    return ""
