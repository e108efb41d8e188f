"""This sets each draft against the folder, and finds what its file would then hold."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.editing import source_of
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.splicing.rewriting import data_of, rewritten
from sheetgen.authoring.splicing.source import Source
from sheetgen.authoring.splicing.spelling import as_lines
from sheetgen.building.names import distinct
from sheetgen.building.writing import write_together
from sheetgen.core import limits
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import fold
from sheetgen.documents.loading import load_text, nodes_in
from sheetgen.documents.validating import identify
from sheetgen.importing.drafts import Draft
from sheetgen.importing.merging import Merger, name_of, written
from sheetgen.reading.text import decoded, encoded_like, read_bytes


class PlannedFile(NamedTuple):
    draft: Draft
    path: Path
    text: str
    old: bytes | None = None  # This is what is there now.
    changes: Sequence[str] = ()  # These name the entries or the keys that differ from it.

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
    source = source_of(text)
    root = _root_for(draft, path, source) if source else None
    if source and root is not None:
        old = data_of(source.roots[root])
        merger = Merger(draft.kind.game.with_types_of, keeps_other_entries=draft.kind.is_cut_up)
        new = merger.merged(old, draft.data)
        with suppress(CannotSplice):
            text = rewritten(source, root, new, name_of).text
            return PlannedFile(draft, path, text, data, list(_differences(old, new, draft)))
    raise place.fatal(
        f"this file is in the way, and cannot be updated as a file of {draft.kind.list_name}, so "
        "nothing was written; mend it or rename it",
        Hint("other output"),
    )


def _root_for(draft: Draft, path: Path, source: Source) -> int | None:
    """Find the file's first document of the draft's kind."""
    roots = [at for at, root in enumerate(source.roots) if root.sort != "text" or root.text]
    nodes = nodes_in(path, source.text, Report())
    if len(roots) != len(nodes):
        return None
    kinds = (found and found.kind for found in (identify(node, Report()) for node in nodes))
    return next((at for at, kind in zip(roots, kinds, strict=True) if kind == draft.kind), None)


def _differences(old: Any, new: Any, draft: Draft) -> Iterator[str]:
    for key in {**old, **new}:
        was, now = old.get(key), new.get(key)
        if fold(key) == draft.kind.name and isinstance(was, list) and isinstance(now, list):
            yield from (name_of(b) for a, b in zip(was, now, strict=False) if a != b)
            yield from (f"{name_of(entry)} (new)" for entry in now[len(was) :])
        elif was != now:
            yield key
