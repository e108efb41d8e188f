"""Act on the documents that were chosen in the folder's list, and on nothing beside them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pathvalidate import is_valid_filename

from sheetgen.authoring.editing import Edit
from sheetgen.authoring.excerpts import excerpt_at, spans
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.core.files.finding import folders_with
from sheetgen.core.files.ledger import LEDGER, Ledger
from sheetgen.core.files.naming import free_path
from sheetgen.core.problems import Report
from sheetgen.core.words import counted, quoted
from sheetgen.documents.loading import nodes_in
from sheetgen.editor import views
from sheetgen.editor.contents import Contents
from sheetgen.editor.folder import Folder, Saved, read
from sheetgen.editor.listing import Listing
from sheetgen.editor.paths import Refused, document_file, is_editable
from sheetgen.importing.folder import documents_of

Links = Sequence[dict[str, Any]]
Done = dict[str, Any]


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


def delete(folder: Folder, links: Links) -> Done:
    files: dict[Path, bytes | None] = {}
    removed = {}
    for chosen in _chosen(links):
        if len(chosen.numbers) == chosen.total or links[0].get("isImported"):
            files[chosen.path], removed[chosen.path] = None, [chosen.saved.data]
        else:
            files[chosen.path] = _without(chosen).encode()
            removed[chosen.path] = [_alone(chosen, number) for number in chosen.numbers]
    return folder.act(f"Deleted {_named(links)}", files, "edited", removed)


def duplicate(folder: Folder, links: Links) -> Done:
    """Put each copy beside its file, so that it finds the same pictures."""
    files: dict[Path, bytes] = {}
    for chosen in _chosen(links):
        for number in chosen.numbers:
            files[free_path(copy_of(chosen.path), files)] = _alone(chosen, number)
    done = folder.act(f"Made a copy of {_named(links)}", files, "created")
    return {**done, "files": [path.as_posix() for path in files]}


def copy_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-copy")


def seat(folder: Folder, links: Links, table: str) -> Done:
    files = {}
    for chosen in _chosen([link for link in links if link["kind"] not in (None, "hack")]):
        text = chosen.text
        for number in chosen.numbers:
            edit = Edit("set" if table else "unset", ("table",), table)
            try:
                text, _ = views.with_edit(chosen.path, text, number, edit)
            except CannotSplice as error:
                raise Refused(f"in {chosen.path}, {error}") from None
        files[chosen.path] = text.encode()
    return folder.act(f"Set the table of {_named(links)}", files, "edited")


def rename(folder: Folder, listing: Listing, old: Path, stem: str) -> Done:
    """Rename a file, also in those that name it and in the record of imports."""
    name = stem.strip().removesuffix(old.suffix) + old.suffix
    if not is_valid_filename(name, platform="universal") or not re.fullmatch(r"\w[\w .()-]*", name):
        raise Refused(f"a file cannot be called {quoted(stem)}; use letters, digits and dashes")
    new = document_file(str(old.with_name(name)))
    if new.exists() and new.name != old.name and new.samefile(old):
        raise Refused("this system takes those for one name; change more than the capitals", 409)
    if new.exists():
        raise Refused(f"there is a {name} already; choose another name", 409)
    files: dict[Path, bytes | None] = {new: read(old).data, old: None}
    naming = re.compile(rf"(?i)(\b(?:game|bestiary)\W[^\n,}}]*?)(?<![\w.-]){re.escape(old.name)}")
    for _, _, contents in listing.current():
        is_named = old.resolve() in map(Path.resolve, contents.inputs)
        if is_named and contents.file != old and is_editable(contents.file):
            saved = read(contents.file)
            text = naming.sub(lambda found: found[1] + name, saved.text or "")
            files[contents.file] = text.encode()
    for ledger in map(Ledger.of, {*old.parents, *folders_with(LEDGER, old.parent)}):
        if ledger.origins or ledger.printouts:
            ledger.follow(old, new)
            files[ledger.folder / LEDGER] = ledger.as_bytes()
    return folder.act(f"Renamed {old.name} to {name}", files, "edited")


def _chosen(links: Links) -> Iterator[Chosen]:
    """Group links by file. Each has its file's version, so a number cannot mean a neighbor."""
    by_file = defaultdict(list)
    for link in links:
        by_file[document_file(link["file"])].append(link)
    for path, own in by_file.items():
        saved = read(path)
        if any(link["version"] != saved.version for link in own):
            raise Refused(f"{path} has just changed, so nothing was done; try again", 409)
        numbers = sorted({int(link["number"]) for link in own})
        yield Chosen(path, saved, numbers, len(Contents(path).loaded))


def _named(links: Links) -> str:
    return str(links[0]["name"]) if len(links) == 1 else counted(len(links), "document")


def _without(chosen: Chosen) -> str:
    text = chosen.text
    if len(list(spans(text))) == chosen.total:
        for number in reversed(chosen.numbers):
            text = excerpt_at(text, *list(spans(text))[number]).cut_out()
    if _count(chosen.path, text) != chosen.total - len(chosen.numbers):
        reason = "others share its lines or repeat its values"
        raise Refused(f"that cannot be taken out of {chosen.path}, since {reason}; edit its text")
    return text


def _alone(chosen: Chosen, number: int) -> bytes:
    """Return one document as a file: its own lines, unless those need another document's."""
    text = chosen.text
    if chosen.total == 1:
        return chosen.saved.data
    found = list(spans(text))
    own = excerpt_at(text, *found[number]).own if len(found) == chosen.total else ""
    if _count(chosen.path, own) == 1:
        return own.encode()
    for each in documents_of(chosen.path, text):
        if each.number == number:
            return as_a_file(each.values).encode()
    raise Refused(f"{chosen.path} has a mistake that has to be mended first")


def _count(path: Path, text: str) -> int:
    return len(nodes_in(path, text, Report()))
