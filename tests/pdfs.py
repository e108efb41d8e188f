"""Reading real PDFs: their text, geometry and pixels."""

import io
import itertools
import re
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

import pdfplumber
import pypdf
import pypdfium2
from letters import letters_of, words_of
from PIL import ImageOps, ImageStat

MM = 72 / 25.4
ZOOM = 2


class Text(str):
    """A page's text, in which `in` finds whole words only: "ight ack" is not in "Fight back"."""

    def __contains__(self, words):
        return self.count(words) > 0

    def count(self, words):
        start = r"(?<![^\W_])" if words[0].isalnum() else ""
        end = r"(?![^\W_])" if words[-1].isalnum() else ""
        return len(re.findall(start + re.escape(words) + end, self))

    def lower(self):
        return Text(super().lower())


class _Pages(Sequence):
    """pdfplumber is slow to open a file, and most tests only count its pages."""

    def __init__(self, data, count):
        self._opened = cache(lambda: pdfplumber.open(io.BytesIO(data)).pages)
        self._count = count

    def __len__(self):
        return self._count

    def __getitem__(self, number):
        return self._opened()[number]


class Pdf:
    def __init__(self, source):
        self.data = source if isinstance(source, bytes) else Path(source).read_bytes()
        self._pdfium = pypdfium2.PdfDocument(self.data)
        self.pages = _Pages(self.data, len(self._pdfium))
        self.letters = cache(lambda page: letters_of(self._pdfium[page]))

    @cached_property
    def reader(self):
        return pypdf.PdfReader(io.BytesIO(self.data), strict=True)

    def text(self, page=None, box=None):
        """In the order that it was painted, with single spaces."""
        numbers = range(len(self.pages)) if page is None else [page]
        return Text(" ".join(word for number in numbers for word in self._words(number, box)))

    def _words(self, page, box=None):
        return words_of([each for each in self.letters(page) if not box or each.is_within(box)])

    def lines(self, page):
        """In rows across the page, as a table reads."""
        return self.pages[page].extract_text(y_tolerance=4).splitlines()

    def find(self, text, page=0):
        return self.pages[page].search(text, regex=False, use_text_flow=True)[0]

    def size_of(self, text, page=0):
        return round(self.find(text, page)["chars"][0]["size"], 1)

    def picture(self, page):
        return self._pdfium[page].render(scale=ZOOM).to_pil()

    def shapes(self, page, side_mm, box=None):
        """The outlines that are this wide and this high."""
        where = self.pages[page].within_bbox(box) if box else self.pages[page]
        side = side_mm * MM
        return [
            c for c in where.curves if max(abs(c["width"] - side), abs(c["height"] - side)) < 0.2
        ]

    def crosses(self, page, box=None):
        where = self.pages[page].within_bbox(box) if box else self.pages[page]
        slanted = [
            s for s in where.lines if s["width"] > 2 * MM and abs(s["width"] - s["height"]) < 0.1
        ]
        return len(slanted) / 2

    @property
    def bookmarks(self):
        return [(m.title, self.reader.get_destination_page_number(m)) for m in self.reader.outline]

    @property
    def blank_pages(self):
        return [n for n, page in enumerate(self._pdfium) if not list(page.get_objects())]

    def lacks(self, texts):
        """The words that are nowhere. A long one may be broken over lines, or even pages."""
        printed = self.text().split()
        letters = "".join(printed)
        edges = {0, *itertools.accumulate(map(len, printed))}

        def is_an_edge(at):
            return at in edges or not letters[at - 1 : at + 1].isalnum()

        def is_whole(word):
            found = re.finditer(f"(?={re.escape(word)})", letters)
            return any(is_an_edge(f.start()) and is_an_edge(f.start() + len(word)) for f in found)

        missing = [word for text in texts for word in text.split() if not is_whole(word)]
        return [word for word in missing if not self._is_broken_in_two(word)]

    def _is_broken_in_two(self, word):
        """With a page's end between its halves, or a tag that floats beside its line."""
        pages = [*map(self._words, range(len(self.pages))), []]
        return any(
            any(word == head + tail for tail in page + following)
            for page, following in itertools.pairwise(pages)
            for head in page
            if word.startswith(head)
        )

    def faults(self):
        """Where the pages fall short of what a home printer and a reader need."""
        return [
            f"page {n + 1}: {fault}" for n in range(len(self.pages)) for fault in self._faults(n)
        ]

    def _faults(self, number):
        width, height = self._pdfium[number].get_size()
        ink = ImageOps.invert(self.picture(number).convert("L"))
        inside = _pixels((9.9 * MM, 9.9 * MM, width - 9.9 * MM, height - 9.9 * MM))
        margins = ink.copy()
        margins.paste(0, inside)
        if margins.getextrema()[1] > 10:
            yield "ink in the margins"
        letters = [c for c in self.letters(number) if c.text.isalnum() and c.right - c.left > 0.5]
        for letter in letters:
            low, high = ink.crop(_pixels(letter.box)).getextrema()
            if letter.size < 7.95 or high - low < 60:
                yield f"{letter.text!r} is too small or cannot be seen"
        yield from _collisions(letters)
        for image in self._pdfium[number].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            left, bottom, right, top = image.get_bounds()
            ink.paste(0, _pixels((left, height - top, right, height - bottom)))
        if ImageStat.Stat(ink).mean[0] > 0.08 * 255:
            yield "over 8% ink"


def _pixels(box):
    return tuple(round(ZOOM * side) for side in box)


def _collisions(letters):
    """Two letters collide where the middles of their boxes, half their size, overlap."""
    middles = sorted(
        ((c.left + c.right) / 2, (c.top + c.bottom) / 2, c.right - c.left, c.size, c.text)
        for c in letters
    )
    for index, (x, y, width, height, text) in enumerate(middles):
        for other in range(index + 1, len(middles)):
            x2, y2, width2, height2, text2 = middles[other]
            if x2 - x > 10:
                break
            if x2 - x < (width + width2) / 4 and abs(y2 - y) < (height + height2) / 4:
                yield f"{text!r} is printed over {text2!r} at {x:.0f}, {y:.0f}"
