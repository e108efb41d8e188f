"""Bind painted pages into one PDF.

A reference page is painted once and bound behind every sheet, and pages come from several
processes. PDF libraries can join such pages too, but they drop the accessibility tags and
embed the fonts again for each.
"""

from collections import defaultdict
from dataclasses import replace
from typing import BinaryIO
from weakref import WeakKeyDictionary

from sheetgen.core.wording import Title
from sheetgen.printing.pages import Page, RenderResult
from sheetgen.printing.pdf.forms import AcroForm
from sheetgen.printing.pdf.metadata import xmp
from sheetgen.printing.pdf.outlines import Bookmark, write_outlines
from sheetgen.printing.pdf.syntax import (
    REF,
    ObjectFile,
    Ref,
    numbers,
    pdf_array,
    pdf_string,
)
from sheetgen.printing.pdf.tags import TagTree
from sheetgen.printing.pdf.typing_font import font_program

_SIDES = {True: b"/Duplex/DuplexFlipLongEdge", False: b"/Duplex/Simplex", None: b""}


class Binder:
    """Writes pages to `out` as they are added, so that memory stays flat in a long run."""

    def __init__(self, out: BinaryIO, title: str, language: str, *, tagged: bool) -> None:
        self._file = ObjectFile(out)
        self._title = title
        self._language = language
        self._page_tree = self._file.reserve()
        self._pages: list[Ref] = []
        self._last_size = (0.0, 0.0)
        self._bookmarks: list[Bookmark] = []
        self._section: tuple[str, str] | None = None
        self._tags = TagTree(self._file) if tagged else None
        self._form = AcroForm(self._file)
        self._written: WeakKeyDictionary[RenderResult, dict[Ref, Ref]] = WeakKeyDictionary()
        self._fonts: dict[str, Ref] = defaultdict(self._file.reserve)
        self._glyphs: dict[str, set[int]] = defaultdict(set)

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def start(self, title: Title, section: tuple[str, str] | None, edition: int) -> None:
        """Begin a booklet at the next page, with a bookmark and its own group of fields.

        Booklets in a row with one `section`, a title and a key, have their bookmarks below its.
        """
        if section and section != self._section:
            self._bookmarks.append(Bookmark(section[0], self.page_count))
        self._section = section
        level = self._bookmarks[-1].below if section else self._bookmarks
        level.append(Bookmark(title.shown, self.page_count))
        self._form.start(title.english, edition)

    def add(self, painted: RenderResult, page: Page, language: str) -> None:
        """Add one of the pages of `painted`, whose words are in `language`."""
        assets = self._assets(painted)
        ref = self._file.reserve()
        entries = b"/Contents %s/Resources %s" % (assets[page.contents], assets[page.resources])
        spoken = b"" if language == self._language else b"/Lang(%s)" % language.encode()
        if self._tags:
            tags = [replace(tag, details=tag.details + spoken) for tag in page.tags]
            entries += self._tags.add_page(ref, tags)
        widgets = []
        for field in page.fields:
            widget = self._file.reserve()
            tag = self._tags.add_widget(ref, widget, field.tip) if self._tags else b""
            self._form.put(widget, field, ref, tag)
            widgets.append(widget)
        if widgets:
            entries += b"/Annots%s" % pdf_array(widgets)
        self._put_page(ref, page.size, entries)

    def add_blank(self) -> None:
        """Add an empty page, as large as the last."""
        self._put_page(self._file.reserve(), self._last_size, b"/Resources<<>>")

    def close(self, *, duplex: bool | None) -> None:
        """Write what needs every page to be known: the fonts, the bookmarks and the catalog.

        `duplex` presets the print dialog to two sides or to one. None leaves it as it is.
        """
        for name, ref in self._fonts.items():
            self._file.put(ref, *font_program(name, self._glyphs[name]))
        tree = b"<</Type/Pages/Kids%s/Count %d>>" % (pdf_array(self._pages), self.page_count)
        self._file.put(self._page_tree, tree)
        entries = [
            b"/Type/Catalog/Lang(%s)/Pages %s" % (self._language.encode(), self._page_tree),
            b"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None%s>>" % _SIDES[duplex],
            b"/Metadata %s" % self._file.add(*xmp(self._title, is_tagged=bool(self._tags))),
            write_outlines(self._file, self._bookmarks, self._pages),
            self._form.close(),
            self._tags.close() if self._tags else b"",
        ]
        catalog = self._file.add(b"<<%s>>" % b"".join(entries))
        info = b"<</Title%s/Creator(sheetgen)/Producer(WeasyPrint)>>" % pdf_string(self._title)
        self._file.close(catalog, self._file.add(info))

    def _put_page(self, ref: Ref, size: tuple[float, float], entries: bytes) -> None:
        page = b"<</Type/Page/Parent %s/MediaBox%s%s>>"
        self._file.put(ref, page % (self._page_tree, numbers(0, 0, *size), entries))
        self._pages.append(ref)
        self._last_size = size

    def _assets(self, painted: RenderResult) -> dict[Ref, Ref]:
        """Map the assets' own refs to this file's. They are written the first time only."""
        if painted in self._written:
            return self._written[painted]
        ours = {ref: self._file.reserve() for ref in painted.assets}
        for ref, (name, glyphs) in painted.fonts.items():
            ours[ref] = self._fonts[name]
            self._glyphs[name] |= glyphs
        for ref, asset in painted.assets.items():
            head = REF.sub(lambda found: ours[found[0]], asset.head)
            self._file.put(ours[ref], head, asset.stream)
        self._written[painted] = ours
        return ours
