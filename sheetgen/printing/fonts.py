"""Find our typefaces, and trim them to what a file uses."""

import io
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from sheetgen.core.words import Texts

# What CSS knows each of our font files as.
FACES = {
    "SourceSansPro-Regular": 'font-family: "Sheetgen Sans"; font-weight: 400',
    "SourceSansPro-Bold": 'font-family: "Sheetgen Sans"; font-weight: 700',
    "SourceSerifPro-Regular": 'font-family: "Sheetgen Serif"; font-weight: 400',
    "SourceSerifPro-Bold": 'font-family: "Sheetgen Serif"; font-weight: 700',
    "SourceSansPro-It": 'font-family: "Sheetgen Sans"; font-weight: 400; font-style: italic',
    "SourceSansPro-BoldIt": 'font-family: "Sheetgen Sans"; font-weight: 700; font-style: italic',
    "SourceSerifPro-It": 'font-family: "Sheetgen Serif"; font-weight: 400; font-style: italic',
    "SourceSerifPro-BoldIt": 'font-family: "Sheetgen Serif"; font-weight: 700; font-style: italic',
    # The italics cover Latin only. In other scripts these take their place.
    "SourceSansPro-Semibold": 'font-family: "Sheetgen Sans"; font-weight: 600',
    "SourceSerifPro-Semibold": 'font-family: "Sheetgen Serif"; font-weight: 600',
}


def font_path(name: str) -> Path:
    package = "font_source_sans_pro" if "Sans" in name else "font_source_serif_pro"
    return Path(str(files(package)), "files", f"{name}.ttf")


@cache
def font_file(name: str) -> bytes:
    return font_path(name).read_bytes()


@cache
def harfbuzz_font(name: str) -> Any:
    import uharfbuzz as hb

    return hb.Font(_face(font_file(name), 0))


def has_italic(text: str) -> bool:
    """Say whether both families have its letters in italic. Their bold ones have the same."""
    return text.isascii() or all(
        harfbuzz_font(name).get_nominal_glyph(ord(letter))
        for letter in filter(str.isalpha, set(text))
        for name in ("SourceSansPro-It", "SourceSerifPro-It")
    )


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


def font_faces(urls: Texts) -> str:
    return "".join(
        f'@font-face {{ {FACES[name]}; src: url("{url}") }}\n' for name, url in urls.items()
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
