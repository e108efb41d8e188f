"""Act on the documents that were chosen in the folder's list, and on nothing beside them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pathvalidate import is_valid_filename

from sheetgen.authoring.editing import Edit
from sheetgen.authoring.pieces import joined, pieces
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.authoring.stored import documents_of
from sheetgen.core.files.finding import folders_with
from sheetgen.core.files.ledger import LEDGER, Ledger
from sheetgen.core.files.naming import free_path
from sheetgen.core.problems import Report
from sheetgen.core.words import Values, counted, quoted, some_of
from sheetgen.documents.loading import nodes_in
from sheetgen.editor.contents import Contents
from sheetgen.editor.folder import Folder, Saved, read, version_of
from sheetgen.editor.listing import Listing
from sheetgen.editor.paths import Question, Refused, document_file, is_editable
from sheetgen.editor.views import OpenDocument

Links = Sequence[Values]


class Chosen(NamedTuple):
    """Holds some of the documents of one file."""

    path: Path
    saved: Saved
    numbers: list[int]
    total: int

    @property
    def text(self) -> str:
        if not is_editable(self.path):
            raise Refused(f"{self.path} is another program's file; import it first", 403)
        return self.saved.text or ""


def delete(folder: Folder, listing: Listing, links: Links, *, is_sure: bool) -> Values:
    files: dict[Path, bytes | None] = {}
    for chosen in _chosen(links):
        is_whole = len(chosen.numbers) == chosen.total or links[0].get("isImported")
        files[chosen.path] = None if is_whole else _without(chosen).encode()
    named = (link for link in links if link.get("kind") in ("foes", "hack"))
    users = {x for link in named for x in listing.naming(Path(link["file"]))} - files.keys()
    if users and not is_sure:
        raise Question(f"That is used by {some_of(sorted(users))}, which will then have a mistake.")
    return folder.act(f"Deleted {_named(links)}", files, "cut")


def duplicate(folder: Folder, links: Links) -> Values:
    """Put each copy beside its file, so that it finds the same pictures."""
    files: dict[Path, bytes] = {}
    for chosen in _chosen(links):
        for number in chosen.numbers:
            text = alone(chosen.path, chosen.text, number)
            files[free_path(copy_of(chosen.path), files)] = text.encode()
    return folder.act(f"Made a copy of {_named(links)}", files)


def copy_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-copy")


def seat(folder: Folder, links: Links, table: str) -> Values:
    files = {}
    for chosen in _chosen([link for link in links if link["kind"] not in (None, "hack")]):
        document = OpenDocument(chosen.path, chosen.text, 0)
        for number in chosen.numbers:
            document.number = number
            try:
                document.edit(Edit("set" if table else "unset", ("table",), table))
            except CannotSplice as error:
                raise Refused(f"in {chosen.path}, {error}") from None
        files[chosen.path] = (document.text or "").encode()
    return folder.act(f"Set the table of {_named(links)}", files)


def rename(folder: Folder, listing: Listing, old: Path, stem: str) -> Values:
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
        rename(folder, listing, old, between.stem)
        return rename(folder, listing, between, stem) | {"time": 0, "words": f"Renamed to {name}"}
    files: dict[Path, bytes | None] = {new: read(old).data, old: None}
    naming = re.compile(rf"(?i)(\b(?:game|bestiary)\W[^\n,}}]*?)(?<![\w.-]){re.escape(old.name)}")
    for path in filter(is_editable, {*listing.naming(old)} - {old}):
        files[path] = naming.sub(lambda found: found[1] + name, read(path).text or "").encode()
    for ledger in map(Ledger.of, {*old.parents, *folders_with(LEDGER, old.parent)}):
        if ledger.origins or ledger.printouts:
            ledger.follow(old, new)
            files[ledger.folder / LEDGER] = ledger.as_bytes()
    return folder.act(f"Renamed {old.name} to {name}", files)


def _chosen(links: Links) -> Iterator[Chosen]:
    """Group links by file. Each has its file's version, so a number cannot mean a neighbor."""
    by_file = defaultdict(list)
    for link in links:
        by_file[document_file(link["file"])].append(link)
    for path, own in by_file.items():
        saved = read(path)
        if any(link["version"] != version_of(saved.data) for link in own):
            raise Refused(f"{path} has just changed, so nothing was done; try again", 409)
        numbers = sorted({int(link["number"]) for link in own})
        yield Chosen(path, saved, numbers, len(Contents(path).loaded))


def _named(links: Links) -> str:
    return str(links[0]["name"]) if len(links) == 1 else counted(len(links), "document")


def _without(chosen: Chosen) -> str:
    parts = pieces(chosen.text)
    text = joined([each for at, each in enumerate(parts) if at not in chosen.numbers])
    if len(parts) != chosen.total or _count(chosen.path, text) != len(parts) - len(chosen.numbers):
        reason = "others share its lines or repeat its values"
        raise Refused(f"that cannot be taken out of {chosen.path}, since {reason}; edit its text")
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
