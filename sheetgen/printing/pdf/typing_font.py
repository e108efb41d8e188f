"""What is typed into a form is set in our text face, which is embedded for that (9.7)."""

from functools import cache
from typing import Any

from sheetgen.printing import fonts
from sheetgen.printing.pdf.syntax import ObjectFile, compressed, ref

_FACE = "SourceSansPro-Regular"
# These are Latin, Greek and Cyrillic, Vietnamese, and punctuation with the signs of money.
_SCRIPTS = ((0x20, 0x180), (0x218, 0x21C), (0x384, 0x460), (0x1EA0, 0x1EFA), (0x2010, 0x20AD))
_MOST_IN_A_BLOCK = 100
_CMAP = b"""/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def/CMapType 2 def
1 begincodespacerange<0000><ffff>endcodespacerange
%s
endcmap CMapName currentdict/CMap defineresource pop end end"""


@cache
def typing_font() -> Any:
    import uharfbuzz as hb

    return hb.Font(hb.Face(fonts.font_file(_FACE)))


def can_be_typed(text: str) -> bool:
    return all(typing_font().get_nominal_glyph(ord(letter)) in _letters() for letter in text)


def embed(file: ObjectFile) -> int:
    """Write the font, and return its object's number."""
    program, to_unicode, widths = _parts()
    descriptor = file.add(
        b"<</Type/FontDescriptor/FontName/%s/Flags 32/FontBBox[-454 -293 2159 968]/ItalicAngle 0"
        b"/Ascent 900/Descent -250/CapHeight 660/StemV 84/FontFile2 %s>>"
        % (_FACE.encode(), ref(file.add(*program)))
    )
    glyphs = file.add(
        b"<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDToGIDMap/Identity/W[%s]"
        b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor %s>>"
        % (_FACE.encode(), widths, ref(descriptor))
    )
    return file.add(
        b"<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]"
        b"/ToUnicode %s>>" % (_FACE.encode(), ref(glyphs), ref(file.add(*to_unicode)))
    )


@cache
def _letters() -> dict[int, int]:
    """This has each glyph's character. Of two that share a glyph, the plainer comes first."""
    codes = sorted((code for script in _SCRIPTS for code in range(*script)), reverse=True)
    return {glyph: code for code in codes if (glyph := typing_font().get_nominal_glyph(code))}


@cache
def _parts() -> tuple[tuple[bytes, bytes], tuple[bytes, bytes], bytes]:
    font, glyphs = typing_font(), sorted(_letters())
    program = fonts.for_pdf(fonts.font_file(_FACE), 0, glyphs)
    blocks = []
    for start in range(0, len(glyphs), _MOST_IN_A_BLOCK):
        block = glyphs[start : start + _MOST_IN_A_BLOCK]
        pairs = b"\n".join(b"<%04x><%04x>" % (glyph, _letters()[glyph]) for glyph in block)
        blocks.append(b"%d beginbfchar\n%s\nendbfchar" % (len(block), pairs))
    advances = (1000 * font.get_glyph_h_advance(glyph) / font.face.upem for glyph in glyphs)
    widths = b"".join(b"%d[%d]" % pair for pair in zip(glyphs, advances, strict=True))
    embedded = compressed(program, b"/Length1 %d" % len(program))
    return embedded, compressed(_CMAP % b"\n".join(blocks)), widths
