"""Find our typefaces, and trim them to what a file uses."""

import io
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple


class Face(NamedTuple):
    family: str
    weight: int
    style: str = "normal"


SANS, SERIF = "Sheetgen Sans", "Sheetgen Serif"
FACES = {
    "SourceSansPro-Regular": Face(SANS, 400),
    "SourceSansPro-Bold": Face(SANS, 700),
    "SourceSerifPro-Regular": Face(SERIF, 400),
    "SourceSerifPro-Bold": Face(SERIF, 700),
    "SourceSansPro-It": Face(SANS, 400, "italic"),
    "SourceSansPro-BoldIt": Face(SANS, 700, "italic"),
    "SourceSerifPro-It": Face(SERIF, 400, "italic"),
    "SourceSerifPro-BoldIt": Face(SERIF, 700, "italic"),
    # The italics cover Latin only. In other scripts these take their place.
    "SourceSansPro-Semibold": Face(SANS, 600),
    "SourceSerifPro-Semibold": Face(SERIF, 600),
}


def font_path(name: str) -> Path:
    package = "font_source_sans_pro" if FACES[name].family == SANS else "font_source_serif_pro"
    return Path(str(files(package)), "files", f"{name}.ttf")


@cache
def font_file(name: str) -> bytes:
    return font_path(name).read_bytes()


@cache
def harfbuzz_font(name: str) -> Any:
    import uharfbuzz as hb

    return hb.Font(_face(font_file(name), 0))


def has_italic(text: str) -> bool:
    return text.isascii() or {*map(ord, filter(str.isalpha, text))} <= _italic_characters()


@cache
def _italic_characters() -> set[int]:
    italics = [name for name, face in FACES.items() if face.style == "italic"]
    return set.intersection(*(set(harfbuzz_font(name).face.unicodes) for name in italics))


def width_of(text: str, size: float, name: str = "SourceSerifPro-Bold") -> float:
    """Reckon one line's width in millimeters, with no layout. A letter that we lack is square."""
    return sum(_ems(letter, name) for letter in text) * size * 25.4 / 72


@cache
def _ems(letter: str, name: str) -> float:
    font = harfbuzz_font(name)
    glyph = font.get_nominal_glyph(ord(letter))
    return float(font.get_glyph_h_advance(glyph) / font.face.upem) if glyph else 1


def size_to_fit(text: str, width: float, largest: float) -> float:
    """Return the size in points at which a bold line is `width` millimeters wide, down to 8."""
    half_points = int(width / max(width_of(text, 1), 0.1) * 2)
    return max(min(largest, half_points / 2), 8)


def font_faces(urls: dict[str, str]) -> str:
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
        f'font-style: {face.style}; src: url("{urls[name]}") }}\n'
        for name, face in FACES.items()
    )


def for_browser(name: str, text: str) -> bytes:
    """Keep enough of the font to shape `text`, in either case."""
    import uharfbuzz as hb

    plan = hb.SubsetInput()
    plan.unicode_set.update(set(map(ord, set(text + text.upper()))))
    return _subset(harfbuzz_font(name).face, plan)


def for_pdf(font: bytes, index: int, glyphs: Iterable[int]) -> bytes:
    """Keep only these glyphs, at their old numbers. Our HarfBuzz is the same everywhere."""
    import uharfbuzz as hb

    plan = hb.SubsetInput()
    plan.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.DESUBROUTINIZE
    plan.glyph_set.update(set(glyphs))
    shaping = (b"GSUB", b"GPOS", b"GDEF", b"BASE")
    plan.drop_table_tag_set.update({int.from_bytes(tag) for tag in shaping})
    return _subset(_face(font, index), plan)


def undated(font: bytes, index: int) -> bytes:
    """Date the font as if it had never been changed since it was made."""
    from fontTools.ttLib import TTFont

    tables = TTFont(io.BytesIO(font), fontNumber=index, recalcTimestamp=False, recalcBBoxes=False)
    tables["head"].modified = tables["head"].created
    saved = io.BytesIO()
    tables.save(saved)
    return saved.getvalue()


def _subset(face: Any, plan: Any) -> bytes:
    import uharfbuzz as hb

    plan.flags |= hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
    return bytes(hb.subset(face, plan).blob.data)


@lru_cache(maxsize=16)
def _face(font: bytes, index: int) -> Any:
    import uharfbuzz as hb

    return hb.Face(font, index)
