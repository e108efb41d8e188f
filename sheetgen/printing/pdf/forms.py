"""The form fields of a bound PDF (12.7) are named `Wren Ashdown - Trait 6` and so on.

Each keeps what was printed as its default value, so that an import can tell what has changed.
"""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from sheetgen.printing.pages import FormField
from sheetgen.printing.pdf import appearances, typing_font
from sheetgen.printing.pdf.field_names import LONGEST_TITLE, field_name
from sheetgen.printing.pdf.syntax import ObjectFile, compressed, numbers, ref, refs, text

# A viewer that draws the ticks anew looks for this.
_TICK_FONT = b"/ZaDb<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>"
_PRINTS = b"/F 4"
# Viewers space their lines by the type, so what is typed has to cover the page's ruling.
_WRAPS = b"/Ff 4096/MK<</BG[1]>>"
_LINE_HEIGHT = 1.5  # Of the type's size.


class Widget(NamedTuple):
    """A widget is a field on its page. The binder adds its tag to `entries`, and writes it."""

    number: int
    entries: bytes
    tip: str


class Form:
    def __init__(self, file: ObjectFile) -> None:
        self._file = file
        self._fields: list[int] = []
        self._names: Counter[str] = Counter()
        self._group = ""

    def start(self, title: str) -> None:
        self._group = self._distinct(title[:LONGEST_TITLE])

    def widgets(self, fields: list[FormField], page: int) -> list[Widget]:
        """Add the fields of a page."""
        widgets = [
            Widget(self._file.reserve(), self._entries(field, page), field.tip) for field in fields
        ]
        self._fields += [widget.number for widget in widgets]
        return widgets

    def close(self) -> bytes:
        if not self._fields:
            return b""
        fonts = b"/Font<</Text %s%s>>" % (ref(typing_font.embed(self._file)), _TICK_FONT)
        form = b"<</Fields%s/DR<<%s>>/DA(/Text 10 Tf 0 g)>>" % (refs(self._fields), fonts)
        return b"/AcroForm %s" % ref(self._file.add(form))

    def _distinct(self, wanted: str) -> str:
        name = wanted = field_name(wanted)
        while self._names[name]:
            self._names[wanted] += 1
            name = f"{wanted} ({self._names[wanted]})"
        self._names[name] = 1
        return name

    def _entries(self, field: FormField, page: int) -> bytes:
        name = self._distinct(f"{self._group} - {field.name}")
        entries = b"/Type/Annot/Subtype/Widget%s/P %s" % (_PRINTS, ref(page))
        entries += b"/T%s/TU%s" % (text(name), text(field.tip))
        return entries + (self._tick(field, field.mark) if field.mark else self._text(field))

    def _tick(self, field: FormField, mark: str) -> bytes:
        state = b"/Yes" if field.value else b"/Off"
        entries = b"/FT/Btn/Rect%s/V%s/DV%s/AS%s" % (numbers(*field.box), state, state, state)
        entries += b"/MK<</CA(8)>>/DA(/ZaDb 0 Tf 0 g)"
        return entries + b"/AP<</N<</Yes %s/Off %s>>>>" % (self._ticks[mark], self._nothing)

    def _text(self, field: FormField) -> bytes:
        left, bottom, right, top = field.box
        if not field.wraps:
            height = min(top - bottom, _LINE_HEIGHT * field.size)
            if field.is_number:  # It is in the middle of its box. Words stand on their line.
                bottom += (top - bottom - height) / 2
            top = bottom + height
        entries = b"/FT/Tx/Rect%s/Q %d" % (numbers(left, bottom, right, top), field.is_number)
        entries += b"/DA(/Text %g Tf 0 g)/DV%s" % (field.size, text(field.value))
        if field.wraps:
            return entries + b"%s/AP<</N %s>>" % (_WRAPS, self._nothing)
        if not field.value:
            return entries
        room = right - left, top - bottom
        drawing = appearances.line(field.value, field.size, *room, is_centered=field.is_number)
        return entries + b"/V%s/AP<</N %s>>" % (text(field.value), self._appearance(drawing, *room))

    @cached_property
    def _ticks(self) -> dict[str, bytes]:
        return {mark: self._appearance(drawing) for mark, drawing in appearances.TICKS.items()}

    @cached_property
    def _nothing(self) -> bytes:
        return self._appearance(b"")

    def _appearance(self, drawing: bytes, width: float = 10, height: float = 10) -> bytes:
        entries = b"/Type/XObject/Subtype/Form/Resources<<>>/BBox%s" % numbers(0, 0, width, height)
        return ref(self._file.add(*compressed(drawing, entries)))
