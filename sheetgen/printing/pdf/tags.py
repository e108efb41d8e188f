"""Write the structure tree (14.7), which says what each mark is and the order to read them in."""

from sheetgen.printing.pages import PdfTag
from sheetgen.printing.pdf.syntax import (
    ObjectFile,
    Ref,
    pdf_array,
    pdf_string,
)


class TagTree:
    def __init__(self, file: ObjectFile) -> None:
        self._file = file
        self._root = file.reserve()
        self._document = file.reserve()
        self._top: list[Ref] = []
        # The way back, from a page's marks or from a widget to the tags that own them.
        self._owners: list[Ref] = []

    def add_page(self, page: Ref, tags: list[PdfTag]) -> bytes:
        owners: dict[int, Ref] = {}
        self._top += [self._add(tag, self._document, page, owners) for tag in tags]
        marks = range(max(owners, default=-1) + 1)
        listed = pdf_array(owners.get(mark, b"null") for mark in marks)
        self._owners.append(self._file.add(listed))
        return b"/Tabs/S/StructParents %d" % (len(self._owners) - 1)

    def add_widget(self, page: Ref, widget: Ref, tip: str) -> bytes:
        element = b"<</S/Form/P %s/Pg %s/Alt%s/K<</Type/OBJR/Obj %s>>>>"
        tag = self._file.add(element % (self._document, page, pdf_string(tip), widget))
        self._top.append(tag)
        self._owners.append(tag)
        return b"/StructParent %d" % (len(self._owners) - 1)

    def close(self) -> bytes:
        document = b"<</Type/StructElem/S/Document/P %s/K%s>>"
        self._file.put(self._document, document % (self._root, pdf_array(self._top)))
        keys = b" ".join(b"%d %s" % pair for pair in enumerate(self._owners))
        root = b"<</Type/StructTreeRoot/K[%s]/ParentTree %s>>"
        parents = self._file.add(b"<</Nums[%s]>>" % keys)
        self._file.put(self._root, root % (self._document, parents))
        return b"/MarkInfo<</Marked true>>/StructTreeRoot %s" % self._root

    def _add(self, tag: PdfTag, parent: Ref, page: Ref, owners: dict[int, Ref]) -> Ref:
        ref = self._file.reserve()
        kids = []
        for kid in tag.kids:
            if isinstance(kid, int):
                owners[kid] = ref
                kids.append(b"%d" % kid)
            else:
                kids.append(self._add(kid, ref, page, owners))
        entries = b"/S/%s/P %s/Pg %s" % (tag.role.encode(), parent, page)
        entries += b"/K%s%s" % (pdf_array(kids), tag.details)
        self._file.put(ref, b"<</Type/StructElem%s>>" % entries)
        return ref
