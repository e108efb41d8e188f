"""Write a file's bookmarks (12.3.3). Each level of them is a doubly linked list."""

from dataclasses import dataclass, field

from sheetgen.printing.pdf.syntax import (
    ObjectFile,
    Ref,
    pdf_string,
)


@dataclass
class Bookmark:
    """Holds a bookmark and those below it. `page` counts from 0."""

    title: str
    page: int
    below: list["Bookmark"] = field(default_factory=list)


def write_outlines(file: ObjectFile, bookmarks: list[Bookmark], pages: list[Ref]) -> bytes:
    """Return the catalog's entry for them. `pages` has each page's object."""

    def write_level(level: list[Bookmark], parent: Ref) -> bytes:
        items = [file.reserve() for _ in level]
        for index, bookmark in enumerate(level):
            entries = b"/Title%s/Parent %s" % (pdf_string(bookmark.title), parent)
            entries += b"/Dest[%s/Fit]" % pages[bookmark.page]
            if index > 0:
                entries += b"/Prev %s" % items[index - 1]
            if index + 1 < len(items):
                entries += b"/Next %s" % items[index + 1]
            if bookmark.below:
                # A negative count shows it folded up.
                entries += write_level(bookmark.below, items[index])
                entries += b"/Count %d" % -len(bookmark.below)
            file.put(items[index], b"<<%s>>" % entries)
        return b"/First %s/Last %s" % (items[0], items[-1])

    root = file.reserve()
    file.put(
        root, b"<</Type/Outlines%s/Count %d>>" % (write_level(bookmarks, root), len(bookmarks))
    )
    return b"/Outlines %s" % root
