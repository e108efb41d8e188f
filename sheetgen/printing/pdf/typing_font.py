"""Embed our text face (9.7), in which what is typed into a form is set."""

from collections.abc import Iterable
from functools import cache

from sheetgen.core.words import batched
from sheetgen.printing import fonts
from sheetgen.printing.pdf.syntax import (
    ObjectFile,
    Ref,
    compressed,
)

TYPING_FACE = "SourceSansPro-Regular"
# Latin, Greek and Cyrillic, Vietnamese, and punctuation with the signs of money.
_SCRIPTS = ((0x20, 0x180), (0x218, 0x21C), (0x384, 0x460), (0x1EA0, 0x1EFA), (0x2010, 0x20AD))
_MOST_IN_A_BLOCK = 100
_CMAP = b"""/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def/CMapType 2 def
1 begincodespacerange<0000><ffff>endcodespacerange
%s
endcmap CMapName currentdict/CMap defineresource pop end end"""


def can_be_typed(text: str) -> bool:
    font = fonts.harfbuzz_font(TYPING_FACE)
    return all(font.get_nominal_glyph(ord(letter)) in _letters() for letter in text)


def font_program(name: str, glyphs: Iterable[int]) -> tuple[bytes, bytes]:
    """Return the head and the body of a stream that has these glyphs of one of our faces."""
    program = fonts.for_pdf(fonts.font_file(name), 0, glyphs)
    return compressed(program, b"/Length1 %d" % len(program))


def embed(file: ObjectFile) -> Ref:
    """Write the font, and return its object."""
    program, to_unicode, widths = _parts()
    descriptor = file.add(
        b"<</Type/FontDescriptor/FontName/%s/Flags 32/FontBBox[-454 -293 2159 968]/ItalicAngle 0"
        b"/Ascent 900/Descent -250/CapHeight 660/StemV 84/FontFile2 %s>>"
        % (TYPING_FACE.encode(), file.add(*program))
    )
    glyphs = file.add(
        b"<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDToGIDMap/Identity/W[%s]"
        b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor %s>>"
        % (TYPING_FACE.encode(), widths, descriptor)
    )
    return file.add(
        b"<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]"
        b"/ToUnicode %s>>" % (TYPING_FACE.encode(), glyphs, file.add(*to_unicode))
    )


@cache
def _letters() -> dict[int, int]:
    """Return each glyph's character. Of two that share a glyph, the plainer comes first."""
    codes = sorted((code for script in _SCRIPTS for code in range(*script)), reverse=True)
    font = fonts.harfbuzz_font(TYPING_FACE)
    return {glyph: code for code in codes if (glyph := font.get_nominal_glyph(code))}


@cache
def _parts() -> tuple[tuple[bytes, bytes], tuple[bytes, bytes], bytes]:
    """Return the font's program, its map from glyphs to characters, and its widths."""
    font = fonts.harfbuzz_font(TYPING_FACE)
    glyphs = sorted(_letters())
    blocks = []
    for block in batched(glyphs, _MOST_IN_A_BLOCK):
        pairs = b"\n".join(b"<%04x><%04x>" % (glyph, _letters()[glyph]) for glyph in block)
        blocks.append(b"%d beginbfchar\n%s\nendbfchar" % (len(block), pairs))
    # The face has 1,000 units to the em, as a PDF's widths do.
    widths = b"".join(b"%d[%d]" % (glyph, font.get_glyph_h_advance(glyph)) for glyph in glyphs)
    return font_program(TYPING_FACE, glyphs), compressed(_CMAP % b"\n".join(blocks)), widths
