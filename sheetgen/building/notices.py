"""The warnings that only printing can find, put to the field that they concern."""

import unicodedata
from collections.abc import Iterator

from sheetgen.building.booklets import Booklet
from sheetgen.printing.pieces import Printed
from sheetgen.problems import Place, Report
from sheetgen.words import listed, quoted

_FONT_FOR_SCRIPT = {
    **dict.fromkeys(("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC"), "Noto Sans CJK"),
    **dict.fromkeys(("LATIN", "GREEK", "CYRILLIC", "COMBINING"), "Noto Sans"),
}


def report_notices(booklet: Booklet, printed: Printed, report: Report) -> None:
    for key in printed.continued:
        document = booklet.documents[0] if len(booklet.documents) == 1 else None
        report.warn(
            document.place_of(key) if document else Place(),
            f"there is no room for all of {key} on the page of {quoted(booklet.title)}, "
            "so it continues on an extra page; shorten it to save the page",
        )
    for document in booklet.documents if printed.undrawn else ():
        for key, value in document.to_dict().items():
            if undrawn := [c for c in dict.fromkeys(_letters(value)) if c in printed.undrawn]:
                shown = listed(f"{quoted(c)} (U+{ord(c):04X})" for c in undrawn[:8])
                more = f", nor {len(undrawn) - 8} more," if len(undrawn) > 8 else ""
                fonts = listed(dict.fromkeys(map(_font_for, undrawn)))
                report.warn(
                    document.place_of(key),
                    f"no font on this computer can draw {shown}{more} in {key}, "
                    f"so a box is printed instead; install a font such as {fonts}",
                )
    for complaint in printed.complaints:
        report.warn(complaint.place, complaint.message)


def _letters(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _letters(inner)
    else:
        yield from str(value)


def _font_for(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0]
    if unicodedata.category(character)[0] == "S" and ord(character) >= 0x2600:
        return "Noto Emoji"
    if script and unicodedata.category(character)[0] in "LM":
        return _FONT_FOR_SCRIPT.get(script, f"Noto Sans {script.title()}")
    return "Noto Sans Symbols"
