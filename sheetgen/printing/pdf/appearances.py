"""Draw appearances: how form fields look before anyone has changed them (12.5.5).

Viewers differ in how they draw a value that has no appearance, so ours carry their own.
"""

from collections.abc import Iterator

from sheetgen.printing.fonts import harfbuzz_font
from sheetgen.printing.pdf.typing_font import TYPING_FACE

# Drawn in a square of 10 by 10, and stretched over the field.
TICKS = {
    "cross": b"0 G .9 w 1 J 2.7 2.7 m 7.3 7.3 l 2.7 7.3 m 7.3 2.7 l S",
    "ring": b"0 G .8 w 5 .4 m 7.5 .4 9.6 2.5 9.6 5 c 9.6 7.5 7.5 9.6 5 9.6 c "
    b"2.5 9.6 .4 7.5 .4 5 c .4 2.5 2.5 .4 5 .4 c s",
}
_DIGIT_HEIGHT = 0.64  # Of the size.
_INSET = 2  # Viewers start their text this many points in.


def line(value: str, size: float, width: float, height: float, *, is_centered: bool) -> bytes:
    """Draw `value` as outlines, which need no font."""
    font = harfbuzz_font(TYPING_FACE)
    glyphs = [font.get_nominal_glyph(ord(character)) or 0 for character in value]
    advances = [font.get_glyph_h_advance(glyph) for glyph in glyphs]
    scale = min(size / font.face.upem, (width - 2 * _INSET) / max(sum(advances), 1))
    left = (width - scale * sum(advances)) / 2 if is_centered else _INSET
    baseline = (height - scale * font.face.upem * _DIGIT_HEIGHT) / 2
    drawing = [b"/Tx BMC q 0 g %f 0 0 %f %f %f cm" % (scale, scale, left, baseline)]
    for glyph, advance in zip(glyphs, advances, strict=True):
        drawing += [*_outline(glyph), b"f 1 0 0 1 %d 0 cm" % advance]
    return b"\n".join([*drawing, b"Q EMC"])


def _outline(glyph: int) -> Iterator[bytes]:
    from fontTools.pens.qu2cuPen import Qu2CuPen
    from fontTools.pens.recordingPen import RecordingPen

    path = RecordingPen()
    # A PDF has cubic curves only.
    harfbuzz_font(TYPING_FACE).draw_glyph_with_pen(glyph, Qu2CuPen(path, max_err=1, all_cubic=True))
    operators = {"moveTo": b"m", "lineTo": b"l", "curveTo": b"c", "closePath": b"h"}
    for step, points in path.value:
        yield b"".join(b"%.1f %.1f " % point for point in points) + operators[step]
