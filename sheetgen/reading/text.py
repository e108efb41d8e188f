"""This turns bytes into clean text, whatever editor saved them."""

import json
import re
from contextlib import suppress
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report, reason_for
from sheetgen.core.words import normalized

_NOT_TEXT = {
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "a picture",
    rb"PK\x03\x04": "a zip file or a workbook under another name",
    rb"\xd0\xcf\x11\xe0": "an old Office file",
    rb"\{\\rtf": "rich text",
}
WHAT_WE_READ = "sheetgen reads plain-text YAML and JSON, and CSV, TSV, xlsx and ods rosters"
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_END = re.compile("(?<!\r)\r+\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")

# From the first byte of a line that is not UTF-8. What follows may pass for UTF-8 by chance.
_NOT_UTF8 = re.compile("[\udc80-\udcff].*")
# Letters in Mac Roman, and nothing at all in Windows-1252.
_MAC_ONLY = re.compile("[\udc81\udc8d\udc8f\udc90\udc9d]")


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise place.fatal(f"cannot read this file: {reason_for(error)}") from None
    if len(data) > limits.FILE_BYTES:
        raise place.fatal(f"this file is over the limit of {limits.FILE_MB} MB; split it up")
    return data


def read_text(path: Path, report: Report) -> str:
    place = Place(str(path))
    text, guess = decoded(read_bytes(path), place)
    if guess:
        report.warn(
            place,
            f"this file is not all UTF-8, so it was read as {guess}; "
            "if any letters come out wrong, save it as UTF-8",
        )
    return tidy(text.rstrip("\x1a"))


def decoded(data: bytes, place: Place) -> tuple[str, str | None]:
    """Return a file's text just as it is, and its encoding where that had to be guessed."""
    for signature, what in _NOT_TEXT.items():
        if re.match(signature, data, re.DOTALL):
            raise place.fatal(f"this is {what}; {WHAT_WE_READ}")
    not_text = place.fatal(f"this is not a text file; {WHAT_WE_READ}")
    try:
        text, guess = _decode(data)
    except UnicodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return text, guess


def encoded_like(old: bytes, text: str) -> bytes:
    """Encode `text` as `old` is, or in UTF-8 if that encoding lacks a letter of it."""
    old_text, guess = _decode(old)
    encoding = guess or json.detect_encoding(old)
    with suppress(UnicodeError):
        if old_text.encode(encoding) == old:
            return text.encode(encoding)
    return text.encode(errors="replace")


def tidy(text: str) -> str:
    """Remove the differences that nobody can see."""
    text = _LINE_END.sub("\n", text)
    text = _ODD_SPACE.sub(" ", text)
    text = _INVISIBLE.sub("", text)
    return normalized("NFC", text)


def _decode(data: bytes) -> tuple[str, str | None]:
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, errors="surrogateescape")
    if not _NOT_UTF8.search(text):
        return text, encoding.upper() if encoding.endswith(("-le", "-be")) else None
    older = "Mac Roman" if _MAC_ONLY.search(text) else "Windows-1252"

    def in_older_encoding(found: re.Match[str]) -> str:
        return found[0].encode(errors="surrogateescape").decode(older, errors="replace")

    return _NOT_UTF8.sub(in_older_encoding, text), older


def place_at(file: str, text: str, index: int) -> Place:
    line = text.count("\n", 0, index) + 1
    column = index - text.rfind("\n", 0, index)
    return Place(file, line, column)


def control_character(character: str) -> str:
    return f"there is an invisible control character (U+{ord(character):04X}) here; delete it"
