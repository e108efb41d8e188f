"""Embed our text face (9.7), and set a form's values in it."""

from collections.abc import Iterable
from functools import cache

from sheetgen.printing import fonts
from sheetgen.printing.pdf.syntax import (
    ObjectFile,
    Ref,
    Stream,
    compressed,
)

_FACE = "SourceSansPro-Regular"
# Latin, Greek and Cyrillic, Vietnamese, and punctuation with the signs of money.
_SCRIPTS = ((0x20, 0x180), (0x218, 0x21C), (0x384, 0x460), (0x1EA0, 0x1EFA), (0x2010, 0x20AD))
_DIGIT_HEIGHT = 0.64  # Of the size.
_INSET = 2  # Viewers start their text this many points in.
_CMAP = b"""/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def/CMapType 2 def
1 begincodespacerange<0000><ffff>endcodespacerange
%s
endcmap CMapName currentdict/CMap defineresource pop end end"""


def can_be_typed(text: str) -> bool:
    return all(glyph in _letters() for glyph in _glyphs(text))


def line(value: str, size: float, width: float, height: float, *, is_centered: bool) -> bytes:
    """Draw a field's value in its box. Viewers differ in how they would draw it themselves."""
    ems = fonts.width_of(value, 1, _FACE) * 72 / 25.4
    size = min(size, (width - 2 * _INSET) / max(ems, 0.1))
    left = (width - size * ems) / 2 if is_centered else _INSET
    baseline = (height - size * _DIGIT_HEIGHT) / 2
    shown = b"".join(b"%04x" % glyph for glyph in _glyphs(value))
    return b"/Tx BMC q 0 g BT/Text %f Tf %f %f Td<%s>Tj ET Q EMC" % (size, left, baseline, shown)


def font_program(name: str, glyphs: Iterable[int]) -> Stream:
    """Return the head and the body of a stream that has these glyphs of one of our faces."""
    program = fonts.for_pdf(fonts.font_file(name), 0, glyphs)
    return compressed(program, b"/Length1 %d" % len(program))


def embed(file: ObjectFile) -> Ref:
    """Write the font, and return its object."""
    program, to_unicode, widths = _parts()
    descriptor = file.add(
        b"<</Type/FontDescriptor/FontName/%s/Flags 32/FontBBox[-454 -293 2159 968]/ItalicAngle 0"
        b"/Ascent 900/Descent -250/CapHeight 660/StemV 84/FontFile2 %s>>"
        % (_FACE.encode(), file.add(*program))
    )
    glyphs = file.add(
        b"<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDToGIDMap/Identity/W[%s]"
        b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor %s>>"
        % (_FACE.encode(), widths, descriptor)
    )
    return file.add(
        b"<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]"
        b"/ToUnicode %s>>" % (_FACE.encode(), glyphs, file.add(*to_unicode))
    )


def _glyphs(text: str) -> list[int]:
    return [fonts.harfbuzz_font(_FACE).get_nominal_glyph(ord(letter)) or 0 for letter in text]


@cache
def _letters() -> dict[int, int]:
    """Return each glyph's character. Of two that share a glyph, the plainer comes first."""
    codes = sorted((code for script in _SCRIPTS for code in range(*script)), reverse=True)
    font = fonts.harfbuzz_font(_FACE)
    return {glyph: code for code in codes if (glyph := font.get_nominal_glyph(code))}


@cache
def _parts() -> tuple[Stream, Stream, bytes]:
    """Return the font's program, its map from glyphs to characters, and its widths."""
    font = fonts.harfbuzz_font(_FACE)
    glyphs = sorted(_letters())
    mapped = b"\n".join(b"1 beginbfchar <%04x><%04x> endbfchar" % x for x in _letters().items())
    # The face has 1,000 units to the em, as a PDF's widths do.
    widths = b"".join(b"%d[%d]" % (glyph, font.get_glyph_h_advance(glyph)) for glyph in glyphs)
    return font_program(_FACE, glyphs), compressed(_CMAP % mapped), widths
