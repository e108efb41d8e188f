"""The form fields of a bound PDF (12.7) are named `Wren Ashdown - Trait 6` and so on."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from sheetgen.printing.pages import FormField
from sheetgen.printing.pdf import appearances
from sheetgen.printing.pdf.syntax import ObjectFile, compressed, numbers, ref, refs, text

# A font that every viewer has, and can replace for the letters that it lacks.
_FONTS = b"/Font<</Helv<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>"
# With a size of 0, a viewer shrinks what is typed until it fits.
_FITTED_TEXT = b"/DA(/Helv 0 Tf 0 g)"
_PRINTS = b"/F 4"
# Such text starts as high as its field, so a field takes only this much of its box or its line.
_HEIGHT_USED = 0.72
_LOWEST_FIELD = 13  # In points.


class Widget(NamedTuple):
    """A widget is a field on its page. The binder adds its tag to `entries`, and writes it."""

    number: int
    entries: bytes
    name: str


class Form:
    def __init__(self, file: ObjectFile) -> None:
        self._file = file
        self._fields: list[int] = []
        self._names: Counter[str] = Counter()
        self._group = ""

    def start(self, title: str) -> None:
        self._group = self._distinct(title[:60])

    def widgets(self, fields: list[FormField], page: int) -> list[Widget]:
        """Add the fields of a page."""
        widgets = [
            Widget(self._file.reserve(), self._entries(field, page), field.name) for field in fields
        ]
        self._fields += [widget.number for widget in widgets]
        return widgets

    def close(self) -> bytes:
        if not self._fields:
            return b""
        form = b"<</Fields%s/DR<<%s>>%s>>" % (refs(self._fields), _FONTS, _FITTED_TEXT)
        return b"/AcroForm %s" % ref(self._file.add(form))

    def _distinct(self, wanted: str) -> str:
        # In a field's name a full stop would start a level of hierarchy.
        name = wanted = " ".join(wanted.replace(".", " ").split())
        while self._names[name]:
            self._names[wanted] += 1
            name = f"{wanted} ({self._names[wanted]})"
        self._names[name] = 1
        return name

    def _entries(self, field: FormField, page: int) -> bytes:
        name = self._distinct(f"{self._group} - {field.name}")
        entries = b"/Type/Annot/Subtype/Widget%s/P %s" % (_PRINTS, ref(page))
        entries += b"/T%s/TU%s" % (text(name), text(field.name))
        return entries + (self._tick(field, field.mark) if field.mark else self._text(field))

    def _tick(self, field: FormField, mark: str) -> bytes:
        state = b"/Yes" if field.value else b"/Off"
        entries = b"/FT/Btn/Rect%s/V%s/AS%s/MK<</CA(8)>>" % (numbers(*field.box), state, state)
        return entries + b"/AP<</N<</Yes %s/Off %s>>>>" % (self._ticks[mark], self._nothing)

    def _text(self, field: FormField) -> bytes:
        left, bottom, right, top = field.box
        height = min(max((top - bottom) * _HEIGHT_USED, _LOWEST_FIELD), top - bottom)
        if field.is_number:  # In the middle of its box. Words stand on their line.
            bottom += (top - bottom - height) / 2
        entries = b"/FT/Tx/Rect%s" % numbers(left, bottom, right, bottom + height)
        entries += b"%s/Q %d" % (_FITTED_TEXT, field.is_number)
        if not field.value:
            return entries
        drawing = appearances.number(field.value, right - left, height)
        appearance = self._appearance(drawing, right - left, height)
        return entries + b"/V%s/AP<</N %s>>" % (text(field.value), appearance)

    @cached_property
    def _ticks(self) -> dict[str, bytes]:
        return {mark: self._appearance(drawing) for mark, drawing in appearances.TICKS.items()}

    @cached_property
    def _nothing(self) -> bytes:
        return self._appearance(b"")

    def _appearance(self, drawing: bytes, width: float = 10, height: float = 10) -> bytes:
        entries = b"/Type/XObject/Subtype/Form/Resources<<>>/BBox%s" % numbers(0, 0, width, height)
        return ref(self._file.add(*compressed(drawing, entries)))
