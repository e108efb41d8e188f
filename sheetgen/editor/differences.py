"""Say what differs between two versions of a file, in the game's words where that can be done."""

import difflib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from sheetgen.authoring.pieces import changed, joined, pieces
from sheetgen.authoring.stored import Stored, as_typed, documents_of
from sheetgen.authoring.undoing import text_of
from sheetgen.core.files.finding import ROSTERS
from sheetgen.core.problems import SheetgenError
from sheetgen.core.words import Entries, Names
from sheetgen.editor.forms import fields_of
from sheetgen.importing.merging import Merge, name_before_tags, whole_name


@lru_cache(maxsize=256)
def changes_between(file: Path, before: bytes | None, after: bytes | None) -> list[str]:
    """Return each change. One of a comment, or in a text that is broken, is given by its lines."""
    if file.suffix.lower() in ROSTERS:  # It may be an export that release 1.2 kept.
        return []
    old, new = (pieces(text_of(each)) for each in (before, after))
    said = []
    for was, becomes in changed(old, new):
        texts = joined(old[was.start : was.stop]), joined(new[becomes.start : becomes.stop])
        found = []
        with suppress(SheetgenError):
            found = _in_words(*(list(documents_of(file, text)) for text in texts))
        lines = difflib.unified_diff(texts[0].splitlines(), texts[1].splitlines(), n=0)
        said += found or [f"{x[0]} {x[1:]}" for x in list(lines)[2:] if x[0] in "+-"]
    return said


def _in_words(old: list[Stored], new: list[Stored]) -> list[str]:
    if len(old) == len(new) == 1:
        was, now = (as_typed(each.kind, each.values) for each in (*old, *new))
        changes = Merge((whole_name, name_before_tags)).differences(was, was, now)
        fields = fields_of(new[0].kind.record)
        labelled = (each._replace(way=tuple(_labels(each.way, fields))) for each in changes)
        return [f"{new[0].title}, {each.as_made()}" for each in labelled]
    return [f"{x.title}: deleted" for x in old] + [f"{x.title}: added" for x in new]


def _labels(way: Names, fields: Entries) -> Iterator[str]:
    """Call each key on the way as the form does."""
    for step in way:
        field = next((each for each in fields if each["key"] == step), {})
        fields = field.get("fields", fields)
        yield field.get("label", step)
