"""Each level of a file's bookmarks (12.3.3) is a doubly linked list."""

from dataclasses import dataclass, field

from sheetgen.printing.pdf.syntax import ObjectFile, ref, text


@dataclass
class Bookmark:
    """`page` counts from 0."""

    title: str
    page: int
    below: list["Bookmark"] = field(default_factory=list)


def write_outlines(file: ObjectFile, bookmarks: list[Bookmark], pages: list[int]) -> bytes:
    """Return the catalog's entry for them. `pages` has the number of each page's object."""

    def write_level(level: list[Bookmark], parent: int) -> bytes:
        items = [file.reserve() for _ in level]
        for index, bookmark in enumerate(level):
            entries = b"/Title%s/Parent %s" % (text(bookmark.title), ref(parent))
            entries += b"/Dest[%s/Fit]" % ref(pages[bookmark.page])
            if index > 0:
                entries += b"/Prev %s" % ref(items[index - 1])
            if index + 1 < len(items):
                entries += b"/Next %s" % ref(items[index + 1])
            if bookmark.below:
                # A negative count shows it folded up.
                entries += write_level(bookmark.below, items[index])
                entries += b"/Count %d" % -len(bookmark.below)
            file.put(items[index], b"<<%s>>" % entries)
        return b"/First %s/Last %s" % (ref(items[0]), ref(items[-1]))

    root = file.reserve()
    file.put(
        root, b"<</Type/Outlines%s/Count %d>>" % (write_level(bookmarks, root), len(bookmarks))
    )
    return b"/Outlines %s" % ref(root)
