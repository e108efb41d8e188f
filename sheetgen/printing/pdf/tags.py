"""The structure tree (14.7) says what each mark is, and the order to read them in."""

from sheetgen.printing.pages import Tag
from sheetgen.printing.pdf.syntax import ObjectFile, ref, refs, text


class TagTree:
    def __init__(self, file: ObjectFile) -> None:
        self._file = file
        self._root = file.reserve()
        self._document = file.reserve()
        self._top: list[int] = []
        # The way back, from a page's marks or from a widget to the tags that own them.
        self._owners: list[int] = []

    def add_page(self, page: int, tags: list[Tag]) -> bytes:
        owners: dict[int, int] = {}
        self._top += [self._add(tag, self._document, page, owners) for tag in tags]
        marks = range(max(owners, default=-1) + 1)
        listed = b" ".join(ref(owners[mark]) if mark in owners else b"null" for mark in marks)
        self._owners.append(self._file.add(b"[%s]" % listed))
        return b"/Tabs/S/StructParents %d" % (len(self._owners) - 1)

    def add_widget(self, page: int, widget: int, tip: str) -> bytes:
        element = b"<</S/Form/P %s/Pg %s/Alt%s/K<</Type/OBJR/Obj %s>>>>"
        tag = self._file.add(element % (ref(self._document), ref(page), text(tip), ref(widget)))
        self._top.append(tag)
        self._owners.append(tag)
        return b"/StructParent %d" % (len(self._owners) - 1)

    def close(self) -> bytes:
        document = b"<</Type/StructElem/S/Document/P %s/K%s>>"
        self._file.put(self._document, document % (ref(self._root), refs(self._top)))
        keys = b" ".join(b"%d %s" % (key, ref(owner)) for key, owner in enumerate(self._owners))
        root = b"<</Type/StructTreeRoot/K[%s]/ParentTree %s>>"
        parents = self._file.add(b"<</Nums[%s]>>" % keys)
        self._file.put(self._root, root % (ref(self._document), ref(parents)))
        return b"/MarkInfo<</Marked true>>/StructTreeRoot %s" % ref(self._root)

    def _add(self, tag: Tag, parent: int, page: int, owners: dict[int, int]) -> int:
        number = self._file.reserve()
        kids = []
        for kid in tag.kids:
            if isinstance(kid, int):
                owners[kid] = number
                kids.append(b"%d" % kid)
            else:
                kids.append(ref(self._add(kid, number, page, owners)))
        entries = b"/S/%s/P %s/Pg %s" % (tag.role.encode(), ref(parent), ref(page))
        entries += b"/K[%s]%s" % (b" ".join(kids), tag.details)
        self._file.put(number, b"<</Type/StructElem%s>>" % entries)
        return number
