"""Act on the documents that were chosen in the folder's list, and on nothing beside them."""

import re
from collections import defaultdict
from pathlib import Path

from flask import Blueprint
from pathvalidate import is_valid_filename

from sheetgen.authoring.editing import Edit
from sheetgen.authoring.pieces import joined, pieces
from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.authoring.stored import documents_of, edited_text
from sheetgen.authoring.undoing import text_of
from sheetgen.core.files.finding import folders_with
from sheetgen.core.files.ledger import LEDGER, Ledger
from sheetgen.core.files.naming import free_path
from sheetgen.core.files.writing import NewFiles
from sheetgen.core.problems import Report
from sheetgen.core.words import Values, counted, quoted, some_of
from sheetgen.documents.loading import nodes_in
from sheetgen.editor.contents import Contents
from sheetgen.editor.folder import version_of
from sheetgen.editor.paths import Question, Refused, document_file, is_editable
from sheetgen.editor.routes.state import asked, asked_file, editor
from sheetgen.reading.text import read_bytes

api = Blueprint("chosen", __name__)


@api.post("/delete")
def delete() -> Values:
    links = asked["documents"]
    files = {}
    for path, numbers in _chosen().items():
        is_whole = len(numbers) == len(Contents(path).loaded) or links[0].get("isImported")
        files[path] = None if is_whole else _without(path, numbers).encode()
    named = (link for link in links if link.get("kind") in ("foes", "hack"))
    users = {x for link in named for x in editor.listing.naming(Path(link["file"]))} - files.keys()
    if users and not asked.get("isSure"):
        raise Question(f"That is used by {some_of(sorted(users))}, which will then have a mistake.")
    return editor.folder.act(f"Deleted {_named()}", files, "cut")


@api.post("/duplicate")
def duplicate() -> Values:
    """Put each copy beside its file, so that it finds the same pictures."""
    files: NewFiles = {}
    for path, numbers in _chosen().items():
        for number in numbers:
            files[free_path(copy_of(path), files)] = alone(path, _text(path), number).encode()
    return editor.folder.act(f"Made a copy of {_named()}", files)


def copy_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-copy")


@api.post("/seat")
def seat() -> Values:
    table = asked["table"].strip()
    edit = Edit("set" if table else "unset", ("table",), table)
    files = {}
    for path, numbers in _chosen().items():
        text = _text(path)
        for each in list(documents_of(path, text)):
            if each.number in numbers and "table" in each.kind.record.keys:
                text = edited_text(each, text, [edit])
        files[path] = text.encode()
    return editor.folder.act(f"Set the table of {_named()}", files)


@api.post("/rename")
def rename() -> Values:
    return _rename(asked_file(), asked["name"])


def _rename(old: Path, stem: str) -> Values:
    """Rename a file, also in those that name it and in the record of imports."""
    name = stem.strip().removesuffix(old.suffix) + old.suffix
    if not is_valid_filename(name, platform="universal") or not re.fullmatch(r"\w[\w .()-]*", name):
        raise Refused(f"a file cannot be called {quoted(stem)}; use letters, digits and dashes")
    new = document_file(str(old.with_name(name)))
    if name == old.name or (new.exists() and not new.samefile(old)):
        raise Refused(f"there is a {name} already; choose another name", 409)
    if name.casefold() == old.name.casefold():
        # Windows and macOS take both names for one file, so it goes by way of a third.
        between = free_path(old)
        _rename(old, between.stem)
        return _rename(between, stem) | {"time": 0, "words": f"Renamed to {name}"}
    files: dict[Path, bytes | None] = {new: read_bytes(old), old: None}
    naming = re.compile(rf"(?i)(\b(?:game|bestiary)\W[^\n,}}]*?)(?<![\w.-]){re.escape(old.name)}")
    for path in filter(is_editable, {*editor.listing.naming(old)} - {old}):
        files[path] = naming.sub(lambda found: found[1] + name, _text(path)).encode()
    for ledger in map(Ledger.of, {*old.parents, *folders_with(LEDGER, old.parent)}):
        if ledger.origins or ledger.printouts:
            ledger.follow(old, new)
            files[ledger.folder / LEDGER] = ledger.as_bytes()
    return editor.folder.act(f"Renamed {old.name} to {name}", files)


def _chosen() -> dict[Path, list[int]]:
    """Group the documents' numbers by file. A file's version shows that they still hold."""
    numbers = defaultdict(list)
    for link in asked["documents"]:
        path = document_file(link["file"])
        if link["version"] != version_of(read_bytes(path)):
            raise Refused(f"{path} has just changed, so nothing was done; try again", 409)
        numbers[path].append(link["number"])
    return numbers


def _text(path: Path) -> str:
    if not is_editable(path):
        raise Refused(f"{path} is another program's file; import it first", 403)
    return text_of(read_bytes(path))


def _named() -> str:
    first, *others = asked["documents"]
    return counted(len(others) + 1, "document") if others else first["name"]


def _without(path: Path, numbers: list[int]) -> str:
    whole = _text(path)
    parts = pieces(whole)
    staying = [each for at, each in enumerate(parts) if at not in numbers]
    text = joined(staying)
    if len(parts) != _count(path, whole) or len(staying) != _count(path, text):
        reason = "others share its lines or repeat its values"
        raise Refused(f"that cannot be taken out of {path}, since {reason}; edit its text")
    return text


def alone(path: Path, text: str, number: int) -> str:
    """Return one document as a file: its own lines, unless those need another document's."""
    parts, total = pieces(text), _count(path, text)
    if total < 2:
        return text
    if len(parts) == total and _count(path, parts[number].own) == 1:
        return parts[number].own
    stored = (each for each in documents_of(path, text) if each.number == number)
    return next((as_a_file(each.values) for each in stored), text)


def _count(path: Path, text: str) -> int:
    return len(nodes_in(path, text, Report()))
