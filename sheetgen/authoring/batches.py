"""Make many edits of one document, in time that grows no faster than the file."""

from collections import defaultdict
from collections.abc import Sequence

from sheetgen.authoring.editing import Edit, documents_in, edited, parsed
from sheetgen.authoring.splicing.changes import CannotSplice, span_of
from sheetgen.authoring.splicing.source import Part, Source
from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.authoring.typed import written_form
from sheetgen.core.words import fold
from sheetgen.records.labelled import LabelledValues
from sheetgen.records.lists import ListOf
from sheetgen.records.record import Record


def in_a_safe_order(edits: Sequence[Edit]) -> list[Edit]:
    """Put values first, and then the entries from the end, so that every path still holds."""
    values = [edit for edit in edits if edit.action in ("set", "unset", "rekey")]
    entries = [edit for edit in edits if edit.action in ("insert", "remove")]
    entries.sort(key=lambda edit: (edit.path, edit.action == "remove"))
    return values + entries[::-1]


def with_edit(text: str, number: int, record: Record, edit: Edit) -> str:
    """Edit the document with this `number`, and no other. Raise CannotSplice."""
    text, is_repeated = edited(text, number, record, edit)
    if is_repeated:
        raise CannotSplice("another document in the file shares this value")
    return text


def with_edits(text: str, number: int, record: Record, edits: Sequence[Edit]) -> str:
    """Make edits whose paths all lead through the document as it is now. Raise CannotSplice.

    An edit parses all of its text, so each entry of a long list is edited by itself.
    """
    source = parsed(text)
    lists = _lists_over_lines(source, number, record)
    by_entry: dict[tuple[str, int], list[Edit]] = defaultdict(list)
    others = []
    for edit in in_a_safe_order(edits):
        key, *below = edit.path
        if below and key in lists:
            by_entry[str(key), int(below[0])].append(edit)
        else:
            others.append(edit)
    pieces = [(*_lines_of(source, lists[key], index), index, key) for key, index in by_entry]
    for start, end, index, key in sorted(pieces, reverse=True):
        indent = source.newline + " " * source.column(span_of(source, lists[key], 0)[0])
        lines = _edited_entry(text[start:end], indent, record, by_entry[key, index])
        text = text[:start] + lines + text[end:]
    for edit in others:
        text = with_edit(text, number, record, edit)
    return text


def _lists_over_lines(source: Source, number: int, record: Record) -> dict[str, Part]:
    """Return the document's lists whose entries each have their own lines, and need no others."""
    if any(part.anchor for part in source.parts.values()):
        return {}
    lists = {}
    for key, value in documents_in(source)[number].entries:
        name = record.names.get(fold(key.text))
        if name and value.style != "flow":
            match record.keys[name].shape, value.sort:
                case (ListOf(), "list") | (LabelledValues(), "mapping"):
                    lists[name] = value
    return lists


def _lines_of(source: Source, holder: Part, index: int) -> tuple[int, int]:
    """Return where an entry is, from the end of the one above. Past the last, that is empty."""
    if index == 0:
        start = source.line_start(span_of(source, holder, 0)[0]) - len(source.newline)
    else:
        start = span_of(source, holder, index - 1)[1]
    return start, start if index == len(holder.entries) else span_of(source, holder, index)[1]


def _edited_entry(lines: str, indent: str, record: Record, edits: list[Edit]) -> str:
    """Edit an entry as the only one of its list, and put any new entries above it."""
    key = str(edits[0].path[0])
    text = f"{key}:{lines}"
    added = []
    for edit in edits:
        if edit.action == "insert" and len(edit.path) == 2:
            added.append(edit.value)
        else:
            text = with_edit(text, 0, record, edit._replace(path=(key, 0, *edit.path[2:])))
    written = written_form(record.keys[key].shape, added[::-1])
    new = as_a_file(written).splitlines() if written else []
    return "".join(indent + line for line in new) + text.removeprefix(f"{key}:")
