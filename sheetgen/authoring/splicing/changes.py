"""These functions replace a value in a YAML text, or insert, remove or swap entries."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain

import yaml

from sheetgen.authoring.splicing.source import Data, Event, Part, Source, events_of, meaning
from sheetgen.authoring.splicing.spelling import as_lines, bracketed, on_one_line, surely_read

_INDENT = 2


class CannotSplice(Exception):
    """No spelling gave what was meant, so nothing was changed. The message says why."""


def replace(source: Source, part: Part, data: Data) -> Source:
    """Put `data` in place of `part`, which keeps its anchor and, if it can, its quotes."""
    meant = _with(source, part.events, events_of(data))
    return _first_right(source, meant, _replacements(source, part, data), part.parent)


def insert(source: Source, holder: Part, index: int, data: Data, key: str | None = None) -> Source:
    """Add an entry to a list, or `key` to a mapping, so that it has this `index`."""
    entries = holder.entries
    at = entries[index][0].events.start if index < len(entries) else holder.events.stop - 1
    empty = events_of("") if key is None else [*events_of(key), *events_of("")]
    meant = _with(source, range(at, at), empty)
    # It goes in empty, so that its value is spelled in one place only.
    grown = _first_right(source, meant, [_with_empty_entry(source, holder, index, key)], holder)
    (new,) = (part for part in grown.parts if part.events.start == at + len(empty) - 1)
    return replace(grown, new, data) if data else grown


def extend(source: Source, holder: Part, index: int, entries: list[Data]) -> Source:
    """Add entries to a list from `index` on, over lines where the list is written so."""
    at = holder.children[index].events.start if holder.children[index:] else holder.events.stop - 1
    meant = _with(source, range(at, at), events_of(entries)[1:-1])
    tries = []
    if holder.style != "flow" and index:
        gap = source.newline + " " * source.column(_span(source, holder, 0)[0])
        end = _span(source, holder, index - 1)[1]
        added = "".join(gap + line for line in as_lines(entries))
        tries.append(source.text[:end] + added + source.text[end:])
    with suppress(CannotSplice):
        return _first_right(source, meant, tries, None)
    for entry in reversed(entries):
        source = insert(source, holder, index, entry)
        (holder,) = (part for part in source.parts if part.events.start == holder.events.start)
    return source


def remove(source: Source, holder: Part, index: int) -> Source:
    """Remove an entry. Its comments stay."""
    entry = holder.entries[index]
    meant = _with(source, range(entry[0].events.start, entry[-1].events.stop), [])
    return _first_right(source, meant, _removals(source, holder, index), holder)


def swap(source: Source, holder: Part, index: int) -> Source:
    """Swap an entry with the next. The comments beside and above one go with it."""
    upper, lower = holder.entries[index : index + 2]
    first, middle, last = upper[0].events.start, lower[0].events.start, lower[-1].events.stop
    meant = _with(
        source, range(first, last), source.events[middle:last] + source.events[first:middle]
    )
    (a, b), (c, d) = (_span(source, holder, each) for each in (index, index + 1))
    text = source.text
    starts = [(_with_comments_above(source, a), _with_comments_above(source, c)), (a, c)]
    tries = (text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:] for a, c in starts if b <= c)
    return _first_right(source, meant, tries, holder)


def _with_comments_above(source: Source, start: int) -> int:
    """Return where the comments start that stand right above an entry, and as far in."""
    indent = " " * source.column(start)
    while (line := source.line_start(start)) and not source.text[line:start].strip():
        above = source.line_start(line - 1) + len(indent)
        is_a_comment = source.text[source.line_start(line - 1) : line].startswith(indent + "#")
        if not (is_a_comment and source.comments(above, line)):
            break
        start = above
    return start


def _with(source: Source, old: range, new: list[Event]) -> list[Event]:
    return [*source.events[: old.start], *new, *source.events[old.stop :]]


def _first_right(
    source: Source, meant: list[Event], tries: Iterable[str], holder: Part | None
) -> Source:
    wanted = meaning(meant)
    for text in chain(tries, _holder_in_brackets(source, holder, meant)):
        with suppress(yaml.YAMLError):
            changed = Source(text)
            if meaning(changed.events) == wanted:
                _check_aliases(changed)
                return changed
    raise CannotSplice("this part of the file is written in a way that the form cannot change")


def _holder_in_brackets(source: Source, holder: Part | None, meant: list[Event]) -> Iterator[str]:
    """The last resort is to write the collection anew. A whole document never is."""
    if holder and holder.parent:
        stop = holder.events.stop + len(meant) - len(source.events)
        yield _put(source, holder, bracketed(meant[holder.events.start : stop]))


def _check_aliases(source: Source) -> None:
    anchors = set()
    for part in source.parts:
        anchors.add(part.anchor)
        if part.sort == "alias" and part.text not in anchors:
            raise CannotSplice(f"this is repeated further down the file, as *{part.text}")


def _replacements(source: Source, part: Part, data: Data) -> Iterator[str]:
    has_lines_below = not part.is_in_brackets and part.parent is not None
    if isinstance(data, str):
        if has_lines_below and data and ("\n" in data or part.is_block_text):
            yield from _as_block_text(source, part, data)
        style = part.style if part.text else ""
        for spelling in on_one_line(data, style, in_brackets=part.is_in_brackets):
            yield _put(source, part, spelling)
        return
    if isinstance(data, list) and has_lines_below and part.style != "flow":
        indent = " " * (_indent_of(source, part) + _INDENT)
        items = (f"{indent}- {bracketed(events_of(item)) if item else ''}" for item in data)
        yield _put(source, part, "", [item.rstrip() for item in items])
    yield _put(source, part, bracketed(events_of(data)))


def _as_block_text(source: Source, part: Part, text: str) -> Iterator[str]:
    usual = " " * (_indent_of(source, part) + _INDENT)
    choices = [("|", usual)]
    if part.is_block_text:
        below = source.text[source.line_end(part.body) : part.end]
        own = re.search(r"(?<=[\r\n]) +(?=\S)", below)
        indent = own[0] if own else usual
        choices[:0] = [(_block_sign(source, part), indent), ("|", indent)]
    for sign, indent in choices:
        yield _put(source, part, sign, [line and indent + line for line in text.split("\n")])


def _block_sign(source: Source, part: Part) -> str:
    return source.text[part.body : source.line_end(part.body)].split()[0]


def _put(source: Source, part: Part, head: str, lines: Sequence[str] = ()) -> str:
    """Return the text with `head` where `part` starts, and `lines` below that line."""
    text, start = source.text, part.body
    is_a_block = part.sort in ("list", "mapping") and part.style != "flow"
    if is_a_block and not part.anchor and part.parent and part.parent.sort == "mapping":
        start = source.sign_before(":", part) + 1
    stop = source.line_end(part.end)
    beside, comments = text[part.end : stop], source.comments(start, part.end)
    if part.is_block_text:
        beside = text[start + len(_block_sign(source, part)) : source.line_end(start)]
        comments = []
    before = text[:start]
    if not head:
        before = before.removesuffix(" ")
    elif before.endswith((":", "-")) or (part.anchor and not before.endswith(" ")):
        before += " "
    indent = " " * _indent_of(source, part)
    below = [*lines, *(indent + comment for comment in comments)]
    return before + head + beside + "".join(source.newline + line for line in below) + text[stop:]


def _indent_of(source: Source, part: Part) -> int:
    """A part has the indent of the key or the dash on whose line it stands."""
    while part.is_in_brackets and part.parent:
        part = part.parent
    if not part.parent:
        return 0
    return source.column(_span(source, part.parent, 0)[0])


def _span(source: Source, holder: Part, index: int) -> tuple[int, int]:
    """An entry runs from its dash or key, to its end or that of the comment beside it."""
    entry = holder.entries[index]
    if holder.style == "flow":
        return entry[0].start, entry[-1].end
    start = source.sign_before("-", entry[0]) if holder.sort == "list" else entry[0].start
    return start, source.line_end(entry[-1].end)


def _with_empty_entry(source: Source, holder: Part, index: int, key: str | None) -> str:
    text = source.text
    if holder.style == "flow":
        entry, gap = '""' if key is None else f'{surely_read(key)}: ""', ", "
    else:
        entry = "-" if key is None else f"{surely_read(key)}:"
        gap = source.newline + " " * source.column(_span(source, holder, 0)[0])
    if not holder.children:
        return text[: holder.body + 1] + entry + text[holder.body + 1 :]
    if index == 0:
        at = _span(source, holder, 0)[0]
        return text[:at] + entry + gap + text[at:]
    at = _span(source, holder, index - 1)[1]
    return text[:at] + gap + entry + text[at:]


def _removals(source: Source, holder: Part, index: int) -> Iterator[str]:
    start, end = _span(source, holder, index)
    if holder.style != "flow" and not source.text[source.line_start(start) : start].strip():
        above = source.text[: source.line_start(start)]
        yield _cut(source, len(re.sub(r"(\r\n|\r|\n)\Z", "", above)), end, source.column(start))
    indent = _indent_of(source, holder.children[0])
    if index + 1 < len(holder.entries):
        yield _cut(source, start, _span(source, holder, index + 1)[0], indent)
    elif index:
        yield _cut(source, _span(source, holder, index - 1)[1], end, indent)
    else:
        yield _cut(source, start, end, indent)


def _cut(source: Source, start: int, end: int, indent: int) -> str:
    """Cut a stretch out of the text. Its comments go on lines of their own below."""
    stop = source.line_end(end)
    kept = "".join(source.newline + " " * indent + each for each in source.comments(start, end))
    return source.text[:start] + source.text[end:stop] + kept + source.text[stop:]
