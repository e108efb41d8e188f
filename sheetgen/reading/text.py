"""Bytes to clean text, whatever editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from sheetgen import limits
from sheetgen.problems import Place, Report, in_plain_words

# UTF-32's mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise place.refusal(f"cannot read this file: {in_plain_words(error)}") from None
    if len(data) > limits.FILE_BYTES:
        raise place.refusal(f"this file is over the limit of {limits.FILE_MB} MB; split it up")
    return data


def read_text(path: Path, report: Report) -> str:
    place, data = Place(str(path)), read_bytes(path)
    for signature, what in _NOT_TEXT.items():
        if re.match(signature, data, re.DOTALL):
            raise place.refusal(f"this is {what}; {WHAT_WE_READ}")
    text, guess = _decode(data)
    if "\0" in text:
        raise place.refusal(f"this is not a text file; {WHAT_WE_READ}")
    if guess:
        report.warn(
            place,
            f"this file is not all UTF-8, so it was read as {guess}; "
            "if any letters come out wrong, save it as UTF-8",
        )
    return tidy(text.rstrip("\x1a"))


def tidy(text: str) -> str:
    """Remove the differences that nobody can see."""
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", _LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding where that had to be guessed."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    tries: list[tuple[str, str | None]] = [(marked or "utf-8", None), ("cp1252", "Windows-1252")]
    start = data[:400]
    if not marked and start.count(0) > len(start) / 4:
        little = start[1::2].count(0) > start[::2].count(0)
        tries.insert(0, ("utf-16-le" if little else "utf-16-be", "UTF-16"))
    mixed = data.decode("utf-8-sig", "surrogateescape")
    strays = len(re.findall("[\udc80-\udcff]", mixed))
    if not marked and 0 < strays <= len(re.findall("[\x80-\ud7ff]", mixed)):
        # UTF-8, with a few letters pasted in from elsewhere.
        letters = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(128, 256)}
        return mixed.translate(letters), "UTF-8 with some Windows-1252"
    for encoding, guess in tries:
        try:
            return data.decode(encoding), guess
        except UnicodeDecodeError:
            continue
    return data.decode("mac-roman"), "Mac Roman"


def place_at(file: str, text: str, index: int) -> Place:
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def control_character(character: str) -> str:
    return f"there is an invisible control character (U+{ord(character):04X}) here; delete it"


def unfence(text: str, file: str, report: Report, between: str = "") -> str:
    """Drop the code fence of a paste from a chat, keeping every line's number."""
    first = re.search(r"\A\n*+( *+)```|^(?:```|~~~)", text, re.MULTILINE)
    if not first or text.count('"', 0, first.start()) % 2:  # It is inside a quoted value.
        return text
    lines = text.split("\n")
    fence = re.compile(rf"{first[1] or ''}(?:```+|~~~+) ?\w*\s*")
    fences = [n for n, line in enumerate(lines) if fence.fullmatch(line)]
    if len(fences) > 1:
        edges = [-1, *fences, len(lines)]
        for after, before in zip(edges[::2], edges[1::2], strict=False):
            words = [n for n in range(after + 1, before) if lines[n].strip()]
            if words:
                report.warn(Place(file, words[0] + 1, 1), "text outside the ``` fence is left out")
            lines[after + 1 : before] = [""] * (before - after - 1)
    for count, number in enumerate(fences):
        lines[number] = between if count and count % 2 == 0 else ""
    return "\n".join(lines)
