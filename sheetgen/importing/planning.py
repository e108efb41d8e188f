"""This sets each draft against the folder, and finds what its file would then hold."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.editing import source_of
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.splicing.rewriting import data_of, rewritten
from sheetgen.authoring.splicing.source import Source, events_of
from sheetgen.authoring.splicing.spelling import as_lines, bracketed
from sheetgen.building.names import distinct
from sheetgen.building.writing import write_together
from sheetgen.core import limits
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.documents.loading import load_text, nodes_in
from sheetgen.documents.validating import identify
from sheetgen.importing.drafts import Draft
from sheetgen.importing.merging import Merger, name_of, written
from sheetgen.reading.nodes import Node
from sheetgen.reading.text import decoded, encoded_like, read_bytes


class PlannedFile(NamedTuple):
    draft: Draft
    path: Path
    text: str
    old: bytes | None = None  # This is what is there now.
    changes: Sequence[str] = ()  # These say how the new text differs from it.

    @property
    def data(self) -> bytes:
        return self.text.encode() if self.old is None else encoded_like(self.old, self.text)


def plan(drafts: Sequence[Draft], folder: Path) -> list[PlannedFile]:
    """It writes nothing. It raises SheetgenError if any file could not be written as planned."""
    if sum(len(draft.names) for draft in drafts) > limits.DOCUMENTS:
        raise Place().fatal(limits.TOO_MANY_DOCUMENTS)
    planned = []
    for draft, stem in zip(drafts, distinct([draft.stem for draft in drafts]), strict=True):
        path = folder / f"{stem}.yaml"
        file = _updated(draft, path) if os.path.lexists(path) else _new(draft, path)
        if len(file.data) > limits.FILE_BYTES:
            message = f"its file would be over the limit of {limits.FILE_MB} MB; split it up"
            raise Place(str(draft.source)).fatal(message)
        planned.append(file)
    return planned


def write(files: Sequence[PlannedFile], report: Report) -> None:
    """Write all of them or none, and then report their mistakes."""
    write_together({file.path: file.data for file in files}, report)
    for file in files:
        load_text(file.text, file.path, report)


def _new(draft: Draft, path: Path) -> PlannedFile:
    lines = as_lines({"game": draft.kind.game.name, **written(draft.data)})
    return PlannedFile(draft, path, "\n".join([*lines, ""]))


def _updated(draft: Draft, path: Path) -> PlannedFile:
    place, data = Place(str(path)), read_bytes(path)
    text, _ = decoded(data, place)
    reading = Report()
    nodes = nodes_in(path, text, reading)
    if reading.errors and text.strip():
        raise SheetgenError(reading.problems)
    source = source_of(text)
    root = _root_for(draft, nodes, source) if source else None
    if source and root is not None:
        old = data_of(source.roots[root])
        merger = Merger(draft.kind.game.with_types_of, keeps_other_entries=draft.kind.is_cut_up)
        new = merger.merged(old, draft.data)
        with suppress(CannotSplice):
            text = rewritten(source, root, new, name_of).text
            return PlannedFile(draft, path, text, data, list(_differences(old, new)))
    raise place.fatal(
        f"this file is in the way, and cannot be updated as a file of {draft.kind.list_name}, so "
        "nothing was written; mend it or rename it",
        Hint("other output"),
    )


def _root_for(draft: Draft, nodes: Sequence[Node], source: Source) -> int | None:
    """Find the file's first document of the draft's kind."""
    roots = [at for at, root in enumerate(source.roots) if root.sort != "text" or root.text]
    if len(roots) != len(nodes):
        return None
    kinds = (found and found.kind for found in (identify(node, Report()) for node in nodes))
    return next((at for at, kind in zip(roots, kinds, strict=True) if kind == draft.kind), None)


def _differences(old: Any, new: Any, way: tuple[str, ...] = ()) -> Iterator[str]:
    """Each is said with its old value, so that nobody's own edit goes unnoticed."""
    if old == new:
        return
    where = ", ".join(way)
    if isinstance(old, list) and isinstance(new, list):
        old, new = (_by_name(entries) for entries in (old, new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), (*way, key))
    elif old is None:
        yield f"{where}: new"
    elif new is None:
        yield f"{where}: removed"
    else:
        was, now = (" ".join(bracketed(events_of(each)).split()) for each in (old, new))
        yield f"{where}: from {was} to {now}"


def _by_name(entries: list[Any]) -> dict[str, Any]:
    return dict(zip(distinct([name_of(entry) for entry in entries]), entries, strict=True))
