"""Turn bytes into clean text, whatever editor saved them."""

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
_WHAT_WE_READ = "sheetgen reads plain-text YAML and JSON, and CSV, TSV, xlsx and ods rosters"
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_END = re.compile("(?<!\r)\r+\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")

# What Windows and macOS save in Western and Central Europe, and in Cyrillic.
_ENCODINGS = (
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp1250",
    "cp1251",
    "mac-roman",
)


def read_bytes(path: Path) -> bytes:
    place = Place(path)
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise place.fatal(f"cannot read this file: {reason_for(error)}") from None
    check_bytes(data, place)
    return data


def check_bytes(data: bytes, place: Place) -> None:
    if len(data) > limits.FILE_BYTES:
        raise place.fatal(f"this file is over the limit of {limits.FILE_MB} MB; split it up")


def read_text(path: Path, report: Report) -> str:
    return clean_text(read_bytes(path), Place(path), report)


def clean_text(data: bytes, place: Place, report: Report) -> str:
    """Return a file's text, tidied. Warn if its encoding had to be guessed."""
    text, encoding = decoded(data, place)
    if encoding not in ("utf-8-sig", "UTF-16", "UTF-32"):
        report.warn(
            place,
            f"this file is not UTF-8, so it was read as {encoding}; "
            "if any letters come out wrong, save it as UTF-8",
        )
    return tidy(text.rstrip("\x1a"))


def decoded(data: bytes, place: Place) -> tuple[str, str]:
    """Return a file's text just as it is, and its encoding."""
    for signature, what in _NOT_TEXT.items():
        if re.match(signature, data, re.DOTALL):
            raise place.fatal(f"this is {what}; {_WHAT_WE_READ}")
    encoding = _encoding_of(data)
    with suppress(UnicodeError):
        text = data.decode(encoding)
        if "\0" not in text:
            return text, encoding
    raise place.fatal(f"this is not a text file; {_WHAT_WE_READ}")


def _encoding_of(data: bytes) -> str:
    # chardet takes as long to load as `check` takes to run, so it is asked only when needed.
    if b"\0" not in data and data.decode(errors="replace").encode() == data:
        return "utf-8-sig"
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))
    return found["encoding"] or "utf-8"


def tidy(text: str) -> str:
    """Remove the differences that nobody can see."""
    text = _LINE_END.sub("\n", text)
    text = _ODD_SPACE.sub(" ", text)
    text = _INVISIBLE.sub("", text)
    return normalized("NFC", text)


def control_character(character: str) -> str:
    return f"there is an invisible control character (U+{ord(character):04X}) here; delete it"
