"""Binding painted parts into one PDF.

A reference page is painted once and bound behind every sheet, and parts come from several
processes. PDF libraries can join such pages too, but they drop the accessibility tags and
embed the fonts again for each.
"""

from collections import defaultdict
from typing import BinaryIO
from weakref import WeakKeyDictionary

from sheetgen.printing import fonts
from sheetgen.printing.forms import Form
from sheetgen.printing.pieces import Page, Part
from sheetgen.printing.syntax import REFERENCE, ObjectFile, compressed, numbers, ref, refs, text
from sheetgen.printing.tag_tree import TagTree


class Binder:
    def __init__(self, out: BinaryIO, title: str, *, tagged: bool = True) -> None:
        self._file = ObjectFile(out)
        self._title = title
        self._page_tree = self._file.reserve()
        self._pages: list[int] = []
        self._last_size = (0.0, 0.0)
        self._bookmarks: list[tuple[str, int]] = []
        self._tags = TagTree(self._file) if tagged else None
        self._form = Form(self._file)
        self._bound: WeakKeyDictionary[Part, dict[int, int]] = WeakKeyDictionary()
        self._fonts: dict[str, int] = defaultdict(self._file.reserve)
        self._glyphs: dict[str, set[int]] = defaultdict(set)

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def start(self, title: str) -> None:
        """The next page begins a document, which gets a bookmark and its own group of fields."""
        self._bookmarks.append((title, len(self._pages)))
        self._form.start(title)

    def add(self, part: Part, page: Page) -> None:
        assets, number = self._assets(part), self._file.reserve()
        widgets = self._form.widgets(page.fields, number)
        entries = b"/Contents %s" % ref(assets[page.contents])
        entries += b"/Resources %s" % ref(assets[page.resources])
        if self._tags:
            entries += self._tags.add_page(number, page.tags)
        for widget, head, field in widgets:
            tag = self._tags.add_widget(number, widget, field.name) if self._tags else b""
            self._file.put(widget, b"<<%s%s>>" % (head, tag))
        if widgets:
            entries += b"/Annots%s" % refs([widget for widget, _, _ in widgets])
        self._put_page(number, page.size, entries)

    def add_blank(self) -> None:
        self._put_page(self._file.reserve(), self._last_size, b"/Resources<<>>")

    def close(self) -> None:
        for name, number in self._fonts.items():
            font = fonts.for_pdf(fonts.font_file(name), 0, self._glyphs[name])
            self._file.put(number, *compressed(font, b"/Length1 %d" % len(font)))
        tree = b"<</Type/Pages/Kids%s/Count %d>>" % (refs(self._pages), len(self._pages))
        self._file.put(self._page_tree, tree)
        catalog = [
            b"/Type/Catalog/Lang(en)/Pages %s" % ref(self._page_tree),
            b"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None>>",
            self._outlines(),
            self._form.close(),
            self._tags.close() if self._tags else b"",
        ]
        info = b"<</Title%s/Creator(sheetgen)/Producer(WeasyPrint)>>" % text(self._title)
        self._file.close(self._file.add(b"<<%s>>" % b"".join(catalog)), self._file.add(info))

    def _put_page(self, number: int, size: tuple[float, float], entries: bytes) -> None:
        page = b"<</Type/Page/Parent %s/MediaBox%s%s>>"
        self._file.put(number, page % (ref(self._page_tree), numbers(0, 0, *size), entries))
        self._pages.append(number)
        self._last_size = size

    def _assets(self, part: Part) -> dict[int, int]:
        """The part's numbers to this file's. Its assets are written the first time only."""
        if part not in self._bound:
            ours = self._bound[part] = {number: self._file.reserve() for number in part.assets}
            for number, (name, glyphs) in part.fonts.items():
                ours[number] = self._fonts[name]
                self._glyphs[name] |= glyphs
            for number, asset in part.assets.items():
                head = REFERENCE.sub(lambda found: ref(ours[int(found[1])]), asset.head)
                self._file.put(ours[number], head, asset.stream)
        return self._bound[part]

    def _outlines(self) -> bytes:
        root, marks = self._file.reserve(), [self._file.reserve() for _ in self._bookmarks]
        for index, (title, page) in enumerate(self._bookmarks):
            mark = b"/Title%s/Parent %s/Dest[%s/Fit]"
            mark %= (text(title), ref(root), ref(self._pages[page]))
            mark += b"/Prev %s" % ref(marks[index - 1]) if index else b""
            mark += b"/Next %s" % ref(marks[index + 1]) if index + 1 < len(marks) else b""
            self._file.put(marks[index], b"<<%s>>" % mark)
        ends = (ref(marks[0]), ref(marks[-1]), len(marks))
        self._file.put(root, b"<</Type/Outlines/First %s/Last %s/Count %d>>" % ends)
        return b"/Outlines %s" % ref(root)
