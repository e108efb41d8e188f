"""Write a bound PDF's form fields (12.7), which are named `Wren Ashdown - Trait 6` and so on.

Each keeps what was printed, as its default value and under a key of our own, so that an import
can tell what has changed.
"""

from collections import Counter
from functools import cache, cached_property

from sheetgen.printing.pages import FormField
from sheetgen.printing.pdf import typing_font
from sheetgen.printing.pdf.field_names import EDITION_KEY, LONGEST_TITLE, PRINTED_KEY, field_name
from sheetgen.printing.pdf.syntax import (
    ObjectFile,
    Ref,
    compressed,
    numbers,
    pdf_array,
    pdf_string,
)

# Drawn in a square of 10 by 10, and stretched over the field.
_TICKS = {
    "cross": b"0 G .9 w 1 J 2.7 2.7 m 7.3 7.3 l 2.7 7.3 m 7.3 2.7 l S",
    "ring": b"0 G .8 w 5 .4 m 7.5 .4 9.6 2.5 9.6 5 c 9.6 7.5 7.5 9.6 5 9.6 c "
    b"2.5 9.6 .4 7.5 .4 5 c .4 2.5 2.5 .4 5 .4 c s",
}
# A viewer that draws the ticks anew looks for this.
_TICK_FONT = b"/ZaDb<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>"
_PRINTS = b"/F 4"
_FLUSH_LEFT = b"/Q 0"
_CENTERED = b"/Q 1"
# Viewers space their lines by the type, so what is typed has to cover the page's ruling.
_WRAPS = b"/Ff 4096/MK<</BG[1]>>"
_LINE_HEIGHT = 1.5  # Of the type's size.


class AcroForm:
    def __init__(self, file: ObjectFile) -> None:
        self._file = file
        self._fields: list[Ref] = []
        self._names: Counter[str] = Counter()
        self._group = ""
        self._edition = 0
        self._shared_appearance = cache(self._appearance)

    def start(self, title: str, edition: int) -> None:
        self._group = self._distinct(title[:LONGEST_TITLE])
        self._edition = edition

    def put(self, widget: Ref, field: FormField, page: Ref, tag: bytes) -> None:
        """Write a field as a widget on its page. `tag` is its entry for the structure tree."""
        name = self._distinct(f"{self._group} - {field.name}")
        entries = b"/Type/Annot/Subtype/Widget%s/P %s" % (_PRINTS, page)
        entries += b"/T%s/TU%s" % (pdf_string(name), pdf_string(field.tip))
        entries += PRINTED_KEY.encode() + pdf_string(field.value)
        entries += EDITION_KEY.encode() + pdf_string(str(self._edition))
        entries += self._tick(field, field.mark) if field.mark else self._text(field)
        self._file.put(widget, b"<<%s%s>>" % (entries, tag))
        self._fields.append(widget)

    def close(self) -> bytes:
        if not self._fields:
            return b""
        fonts = b"/Font<</Text %s%s>>" % (self._font, _TICK_FONT)
        form = b"<</Fields%s/DR<<%s>>/DA(/Text 10 Tf 0 g)>>" % (pdf_array(self._fields), fonts)
        return b"/AcroForm %s" % self._file.add(form)

    @cached_property
    def _font(self) -> Ref:
        return typing_font.embed(self._file)

    def _distinct(self, wanted: str) -> str:
        name = wanted = field_name(wanted)
        while self._names[name]:
            self._names[wanted] += 1
            name = f"{wanted} ({self._names[wanted]})"
        self._names[name] = 1
        return name

    def _tick(self, field: FormField, mark: str) -> bytes:
        state = b"/Yes" if field.value else b"/Off"
        entries = b"/FT/Btn/Rect%s/V%s/DV%s/AS%s" % (numbers(*field.box), state, state, state)
        entries += b"/MK<</CA(8)>>/DA(/ZaDb 0 Tf 0 g)"
        tick = self._shared_appearance(_TICKS[mark])
        return entries + b"/AP<</N<</Yes %s/Off %s>>>>" % (tick, self._shared_appearance(b""))

    def _text(self, field: FormField) -> bytes:
        left, bottom, right, top = field.box
        if not field.wraps:
            height = min(top - bottom, _LINE_HEIGHT * field.size)
            if field.is_number:  # It is in the middle of its box. Words stand on their line.
                bottom += (top - bottom - height) / 2
            top = bottom + height
        entries = b"/FT/Tx/Rect%s" % numbers(left, bottom, right, top)
        entries += _CENTERED if field.is_number else _FLUSH_LEFT
        entries += b"/DA(/Text %g Tf 0 g)/DV%s" % (field.size, pdf_string(field.value))
        if field.wraps:
            return entries + b"%s/AP<</N %s>>" % (_WRAPS, self._shared_appearance(b""))
        if not field.value:
            return entries
        room = right - left, top - bottom
        drawing = typing_font.line(field.value, field.size, *room, is_centered=field.is_number)
        return entries + b"/V%s/AP<</N %s>>" % (
            pdf_string(field.value),
            self._appearance(drawing, *room),
        )

    def _appearance(self, drawing: bytes, width: float = 10, height: float = 10) -> Ref:
        """Write how a field looks before anyone has changed it (12.5.5)."""
        entries = b"/Type/XObject/Subtype/Form/Resources<</Font<</Text %s>>>>/BBox%s"
        box = numbers(0, 0, width, height)
        return self._file.add(*compressed(drawing, entries % (self._font, box)))
