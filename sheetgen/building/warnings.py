"""Report the warnings that only rendering can find, each at the key that it concerns."""

import json

from sheetgen.building.booklets import Booklet
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import quoted, some_of
from sheetgen.printing.pages import RenderResult

_MOST_CHARACTERS_SHOWN = 8


def report_warnings(booklet: Booklet, result: RenderResult, event: str, report: Report) -> None:
    for key in result.continued:
        is_of_one = len(booklet.documents) == 1
        report.warn(
            booklet.documents[0].place_of(key) if is_of_one else Place(),
            f"there is no room for all of {key} on the page of {quoted(booklet.title.english)}, "
            "so it continues on an extra page; shorten it to save the page",
        )
    if result.has_a_narrow_table:
        report.warn(
            booklet.place,
            f"a table of {quoted(booklet.title.english)} is too wide for its place, so each row "
            "is printed as a paragraph; give it fewer columns or shorter words",
        )
    if result.undrawn:
        _warn_of_undrawn(Place(), "the event's name", event, result.undrawn, report)
        for document in booklet.documents:
            for key, value in document.to_dict().items():
                _warn_of_undrawn(document.place_of(key), key, value, result.undrawn, report)
    for place, message in result.warnings:
        report.warn(place, message)


def _warn_of_undrawn(
    place: Place, key: str, value: object, undrawn: set[str], report: Report
) -> None:
    letters = dict.fromkeys(json.dumps(value, ensure_ascii=False))
    if missing := [f"{quoted(x)} (U+{ord(x):04X})" for x in letters if x in undrawn]:
        report.warn(
            place,
            f"no font on this computer can draw {some_of(missing, _MOST_CHARACTERS_SHOWN)} in "
            f"{key}, so a box is printed instead; install the free Noto font for that script, "
            "or Noto Emoji",
        )
