"""Report the warnings that only rendering can find, each at the key that it concerns."""

import unicodedata
from collections.abc import Iterator

from sheetgen.building.booklets import Booklet
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import listed, quoted
from sheetgen.printing.pages import RenderResult

_FONT_FOR_SCRIPT = {
    **dict.fromkeys(("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC"), "Noto Sans CJK"),
    **dict.fromkeys(("LATIN", "GREEK", "CYRILLIC", "COMBINING"), "Noto Sans"),
}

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
    missing = [letter for letter in dict.fromkeys(_letters(value)) if letter in undrawn]
    if not missing:
        return
    first = missing[:_MOST_CHARACTERS_SHOWN]
    others = len(missing) - len(first)
    shown = listed(f"{quoted(letter)} (U+{ord(letter):04X})" for letter in first)
    more = f", nor {others} more," if others else ""
    fonts = listed(dict.fromkeys(map(_font_for, missing)))
    report.warn(
        place,
        f"no font on this computer can draw {shown}{more} in {key}, "
        f"so a box is printed instead; install a font such as {fonts}",
    )


def _letters(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from _letters(inner)
    else:
        yield from str(value)


def _font_for(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0]
    category = unicodedata.category(character)[0]
    if category == "S" and ord(character) >= 0x2600:
        return "Noto Emoji"
    if script and category in "LM":
        return _FONT_FOR_SCRIPT.get(script, f"Noto Sans {script.title()}")
    return "Noto Sans Symbols"
