"""The form fields of a bound PDF, named `Wren Ashdown - Trait 6` and so on."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from sheetgen.printing.pages import FormField
from sheetgen.printing.pdf.syntax import ObjectFile, compressed, numbers, ref, refs, text

# A font that every viewer has, and can replace for the letters that it lacks.
_FONTS = b"/Font<</Helv<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>"
_MARKS = {
    "cross": b"0 G 1.1 w 1 J 2.5 2.5 m 7.5 7.5 l 2.5 7.5 m 7.5 2.5 l S",
    "ring": b"0 G .8 w 5 .4 m 7.5 .4 9.6 2.5 9.6 5 c 9.6 7.5 7.5 9.6 5 9.6 c "
    b"2.5 9.6 .4 7.5 .4 5 c .4 2.5 2.5 .4 5 .4 c s",
}
_PRINTS = b"/F 4"
# Anything narrower is a box for a number.
_NUMBER_BOX_POINTS = 100


class Widget(NamedTuple):
    """A field on its page. The binder adds its tag to `entries`, and writes it."""

    number: int
    entries: bytes
    name: str


class Form:
    """A file's interactive form (12.7)."""

    def __init__(self, file: ObjectFile) -> None:
        self._file = file
        self._fields: list[int] = []
        self._names: Counter[str] = Counter()
        self._group = ""

    def start(self, title: str) -> None:
        """The fields that follow are named after `title`."""
        self._group = self._distinct(title[:60])

    def widgets(self, fields: list[FormField], page: int) -> list[Widget]:
        """Add the fields of a page."""
        widgets = [
            Widget(self._file.reserve(), self._entries(field, page), field.name) for field in fields
        ]
        self._fields += [widget.number for widget in widgets]
        return widgets

    def close(self) -> bytes:
        """Returns the entries for the catalog."""
        if not self._fields:
            return b""
        form = b"<</Fields%s/DR<<%s>>/DA(/Helv 10 Tf 0 g)>>" % (refs(self._fields), _FONTS)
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
        entries += b"/Rect%s/T%s/TU%s" % (numbers(*field.box), text(name), text(field.name))
        if field.mark:
            entries += b"/FT/Btn/V/Off/AS/Off/MK<</CA(8)>>"
            return entries + self._tick_appearances[field.mark]
        left, bottom, right, top = field.box
        size = min(max((top - bottom) * 0.52, 9), 20)
        centered = right - left < _NUMBER_BOX_POINTS and top - bottom > 22
        return entries + b"/FT/Tx/DA(/Helv %d Tf 0 g)/Q %d" % (size, centered)

    @cached_property
    def _tick_appearances(self) -> dict[str, bytes]:
        square = b"/Type/XObject/Subtype/Form/BBox[0 0 10 10]/Resources<<>>"
        empty = ref(self._file.add(*compressed(b"", square)))
        appearances = {}
        for name, drawing in _MARKS.items():
            ticked = ref(self._file.add(*compressed(drawing, square)))
            appearances[name] = b"/AP<</N<</Yes %s/Off %s>>>>" % (ticked, empty)
        return appearances
