"""Make the browser's edits in the text that it holds, and save that.

The browser sends that `text`, and the `base` that was on the disk when it last knew. So a request
can be sent again with no harm, and others' changes to the file's other documents are kept.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sheetgen.authoring.editing import Edit, retyped
from sheetgen.authoring.names import InUse, Renaming
from sheetgen.authoring.pieces import carried_over, changed, joined, pieces
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.core.files.writing import NewFiles
from sheetgen.core.problems import Place, SheetgenError
from sheetgen.core.words import Values, some_of
from sheetgen.editor.contents import Contents
from sheetgen.editor.folder import Folder, read
from sheetgen.editor.listing import Listing
from sheetgen.editor.paths import Refused, is_editable
from sheetgen.editor.views import OpenDocument
from sheetgen.reading.text import check_bytes


class Saving:
    def __init__(self, document: OpenDocument, asked: Values, listing: Listing) -> None:
        self._document, self._asked, self._listing = document, asked, listing
        self._texts = [document.text]  # Any of these may have been saved, and the answer lost.
        self._others: dict[Path, str] = {}  # The files that a new name has been carried to.
        self._read: NewFiles = {}
        self.answer: Values = {}

    def make_the_edits(self) -> None:
        for each in self._asked["edits"]:
            text = self._document.text
            try:
                self._make(each)
                self.answer.pop("held", None)
            except CannotSplice as error:  # The later ones count on this one.
                self._document.text = text
                self.answer["refusal"] = f"That was not changed: {error}. Change it under Text."
                return
            except InUse as error:
                self._document.text = text
                # Someone who is typing may well end with a name that can be passed on.
                self.answer["held" if each.get("isTyping") else "question"] = {
                    "edit": each,
                    "words": str(error),
                }
                if not each.get("isTyping"):
                    return
            self._texts.append(self._document.text)

    def save(self, folder: Folder) -> None:
        """Raise Refused if the same document was changed somewhere else."""
        file, text, base = self._document.file, self._document.text, self._asked["base"]
        if text is None or text == base:
            return
        saved = read(file)
        now = saved.text or ""
        merged = text if now in self._texts else carried_over(base, text, now)
        if merged is None and self._asked.get("overrules"):
            merged = self._overruling(base, text, now)
        if merged is None:
            raise Refused("this document was changed somewhere else", 409)
        files = {
            path: each.encode(errors="replace")
            for path, each in (self._others | {file: merged}).items()
        }
        check_bytes(files[file], Place(file))
        done = folder.act(
            "", files, read=self._read | {file: saved.data}, joins=self._asked.get("joins", 0)
        )
        self.answer["time"] = done["time"]
        if carried := [
            path.as_posix() for path in files if path != file and files[path] != self._read[path]
        ]:
            self.answer["notice"] = f"The new name is also in {some_of(carried, 4)}."

    def _make(self, asked: Values) -> None:
        document = self._document
        if document.text is None:
            raise Refused("a roster or an export is never rewritten; import it", 403)
        if asked["action"] == "retype":
            document.text = retyped(document.text, asked["value"])
            with suppress(Refused):
                document.number = Contents(document.file, document.text).number_of(
                    self._asked["link"]
                )
            return
        edit = Edit(asked["action"], tuple(asked["path"]), asked.get("value", ""))
        before = replace(document)
        if document.edit(edit):
            self.answer["notice"] = (
                "This file repeats that value elsewhere, and it changed there too."
            )
        renaming = Renaming(before.stored, document.stored, edit)
        if renaming.changes:
            self.answer["isOfAName"] = True
            texts = self._users() | {document.file: document.text}
            renaming.carry(texts, is_sure=asked.get("isSure", False))
            document.text = texts.pop(document.file)
            self._others = {path: text for path, text in texts.items() if is_editable(path)}

    def _users(self) -> dict[Path, str]:
        texts = {}
        for path in self._listing.naming(self._document.file):
            with suppress(SheetgenError, Refused):
                saved = read(path)
                self._read.setdefault(path, saved.data)
                texts[path] = saved.text or ""
        return texts | self._others

    def _overruling(self, base: str, text: str, now: str) -> str:
        """Put our document in place of theirs, or if that is unclear beside them."""
        number, theirs = self._document.number, pieces(now)
        for was, becomes in changed(pieces(base), theirs):
            if number in was and len(theirs) > 1:
                end = becomes.stop if len(was) == len(becomes) else becomes.start
                theirs[becomes.start : end] = pieces(text)[number : number + 1]
                return joined(theirs)
        return text
