"""A page's letters and words, read by pdfium, which is many times faster than pdfplumber."""

import ctypes
from typing import NamedTuple

from pypdfium2 import raw

# pdfium's name for a hyphen that ends a line.
LINE_END_HYPHEN = "\x02"


class Letter(NamedTuple):
    """In points from the top left. Its box is as wide as its advance, and as high as its size."""

    text: str
    size: float
    left: float
    top: float
    right: float
    bottom: float

    @property
    def box(self):
        return self[2:]

    def is_within(self, box):
        left, top, right, bottom = box
        return left <= self.left <= self.right <= right and top <= self.top <= self.bottom <= bottom


def letters_of(page):
    """In the order that they were painted."""
    text, height = page.get_textpage(), page.get_height()
    x, y, box, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF(), raw.FS_MATRIX()
    letters = []
    for index in range(text.count_chars()):
        if raw.FPDFText_IsGenerated(text.raw, index):
            continue
        raw.FPDFText_GetCharOrigin(text.raw, index, x, y)
        raw.FPDFText_GetLooseCharBox(text.raw, index, box)
        raw.FPDFText_GetMatrix(text.raw, index, matrix)
        size = raw.FPDFText_GetFontSize(text.raw, index) * abs(complex(matrix.a, matrix.b))
        character = chr(raw.FPDFText_GetUnicode(text.raw, index)).replace(LINE_END_HYPHEN, "-")
        bottom = height - y.value + size / 4
        letter = Letter(character, size, x.value, bottom - size, box.right, bottom)
        if letters and letters[-1].box == letter.box:  # A ligature is one glyph.
            letter = letter._replace(text=letters.pop().text + character)
        letters.append(letter)
    return letters


def words_of(letters):
    """Runs of letters with no space, gap or change of line between them."""
    text = []
    for before, letter in zip([None, *letters], letters, strict=False):
        if before and not (
            before.left - 1 <= letter.left <= before.right + 1.2
            and abs(letter.bottom - before.bottom) < 3
        ):
            text.append(" ")
        text.append(letter.text)
    return "".join(text).split()
