"""Replace a value in a YAML text, or insert, remove or swap entries."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain

import yaml

from sheetgen.authoring.splicing.source import Data, Event, Part, Source, events_of, meaning
from sheetgen.authoring.splicing.spelling import as_a_file, bracketed, on_one_line, surely_read

_INDENT = 2
_LONGEST_LINE = 1000


class CannotSplice(Exception):
    """No spelling gave what was meant, so nothing was changed. The message says why."""


def replace(source: Source, part: Part, data: Data) -> Source:
    """Put `data` in place of `part`, which keeps its anchor and, if it can, its quotes."""
    tries = _replacements(source, part, data)
    return _first_right(source, part.events, events_of(data), tries, part.parent)


def insert(source: Source, holder: Part, index: int, data: Data, key: str | None = None) -> Source:
    """Add an entry to a list, or `key` to a mapping, so that it has this `index`."""
    gap = _gap_before(holder, index)
    # It goes in empty, so that its value is spelled in one place only.
    empty = events_of("") if key is None else events_of(key) + events_of("")
    text = _with_empty_entry(source, holder, index, key)
    grown = _first_right(source, gap, empty, [text], holder)
    if not data:
        return grown
    return replace(grown, grown.parts[gap.start + len(empty) - 1], data)


def remove(source: Source, holder: Part, index: int) -> Source:
    """Remove an entry. Its comments stay."""
    entry = holder.entries[index]
    old = range(entry[0].events.start, entry[-1].events.stop)
    return _first_right(source, old, [], _removals(source, holder, index), holder)


def swap(source: Source, holder: Part, index: int) -> Source:
    """Swap an entry with the next. The comments beside and above one go with it."""
    upper, lower = holder.entries[index : index + 2]
    first, middle, last = upper[0].events.start, lower[0].events.start, lower[-1].events.stop
    swapped = source.events[middle:last] + source.events[first:middle]
    return _first_right(source, range(first, last), swapped, _swaps(source, holder, index), holder)


def _swaps(source: Source, holder: Part, index: int) -> Iterator[str]:
    """Yield the text with two entries swapped, first with the comments above them."""
    upper, upper_end = span_of(source, holder, index)
    lower, lower_end = span_of(source, holder, index + 1)
    with_comments = _with_comments_above(source, upper), _with_comments_above(source, lower)
    text = source.text
    for first, second in (with_comments, (upper, lower)):
        if upper_end <= second:
            swapped = text[second:lower_end] + text[upper_end:second] + text[first:upper_end]
            yield text[:first] + swapped + text[lower_end:]


def _with_comments_above(source: Source, start: int) -> int:
    """Return where the comments start that stand right above an entry, and as far in."""
    indent = " " * source.column(start)
    while (line := source.line_start(start)) and not source.text[line:start].strip():
        above = source.line_start(line - 1)
        if not (source.text.startswith(indent + "#", above) and source.comments(above, line)):
            break
        start = above + len(indent)
    return start


def _gap_before(holder: Part, index: int) -> range:
    """Return the empty range of events where an entry with this `index` would go."""
    later = holder.entries[index:]
    at = later[0][0].events.start if later else holder.events.stop - 1
    return range(at, at)


def _first_right(
    source: Source, old: range, new: list[Event], tries: Iterable[str], holder: Part | None
) -> Source:
    """Return the first of `tries` that parses as the source, with `new` events for the `old`."""
    meant = source.events[: old.start] + new + source.events[old.stop :]
    wanted = meaning(meant)
    for text in chain(tries, _holder_in_brackets(source, holder, meant)):
        with suppress(yaml.YAMLError):
            changed = Source(text)
            if meaning(changed.events) == wanted:
                _check_aliases(changed)
                return changed
    raise CannotSplice("this part of the file is written in a way that the form cannot change")


def _holder_in_brackets(source: Source, holder: Part | None, meant: list[Event]) -> Iterator[str]:
    """Yield the last resort: the collection written anew, unless it is a whole document."""
    if holder and holder.parent:
        stop = holder.events.stop + len(meant) - len(source.events)
        yield _put(source, holder, bracketed(meant[holder.events.start : stop]))


def _check_aliases(source: Source) -> None:
    anchors = set()
    for part in source.parts.values():
        anchors.add(part.anchor)
        if part.sort == "alias" and part.text not in anchors:
            raise CannotSplice(f"this is repeated further down the file, as *{part.text}")


def _replacements(source: Source, part: Part, data: Data) -> Iterator[str]:
    has_lines_below = part.parent and not part.is_in_brackets
    if isinstance(data, str):
        if has_lines_below and data and ("\n" in data or part.is_block_text):
            yield from _as_block_text(source, part, data)
        style = part.style if part.text else ""
        for spelling in on_one_line(data, style, in_brackets=part.is_in_brackets):
            yield _put(source, part, spelling)
        return
    if has_lines_below and part.style != "flow":
        indent = " " * (_indent_of(source, part) + _INDENT)
        if isinstance(data, list):
            items = [f"- {bracketed(events_of(item))}" if item else "-" for item in data]
            yield _put(source, part, "", [indent + item for item in items])
        # What is large, or is to be filled in, gets a line for each value.
        elif "" in data.values() or len(str(data)) > _LONGEST_LINE:
            yield _put(source, part, "", [indent + line for line in as_a_file(data).splitlines()])
    yield _put(source, part, bracketed(events_of(data)))


def _as_block_text(source: Source, part: Part, text: str) -> Iterator[str]:
    usual = " " * (_indent_of(source, part) + _INDENT)
    choices = [("|", usual)]
    if part.is_block_text:
        below = source.text[source.line_end(part.body) : part.end]
        own = re.search(r"(?<=[\r\n]) +(?=\S)", below)
        indent = own[0] if own else usual
        choices = [(_block_sign(source, part), indent), ("|", indent), *choices]
    for sign, indent in choices:
        yield _put(source, part, sign, [indent + line if line else "" for line in text.split("\n")])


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
    below = _new_lines(source, lines, 0) + _new_lines(source, comments, _indent_of(source, part))
    return before + head + beside + below + text[stop:]


def _new_lines(source: Source, lines: Iterable[str], indent: int) -> str:
    """Return `lines`, each after a line end and an indent."""
    return "".join(source.newline + " " * indent + line for line in lines)


def _indent_of(source: Source, part: Part) -> int:
    """Return the indent of the key or the dash on whose line a part stands."""
    while part.is_in_brackets and part.parent:
        part = part.parent
    return _indent_in(source, part.parent) if part.parent else 0


def _indent_in(source: Source, holder: Part) -> int:
    """Return the indent of a collection's entries."""
    return source.column(span_of(source, holder, 0)[0])


def span_of(source: Source, holder: Part, index: int) -> tuple[int, int]:
    """Return where an entry starts, at its dash or key, and ends, after any comment beside it."""
    entry = holder.entries[index]
    if holder.style == "flow":
        return entry[0].start, entry[-1].end
    start = source.sign_before("-", entry[0]) if holder.sort == "list" else entry[0].start
    return start, source.line_end(entry[-1].end)


def _with_empty_entry(source: Source, holder: Part, index: int, key: str | None) -> str:
    text = source.text
    if holder.style == "flow":
        entry = '""' if key is None else f'{surely_read(key)}: ""'
        gap = ", "
    else:
        entry = "-" if key is None else f"{surely_read(key)}:"
        gap = source.newline + " " * _indent_in(source, holder)
    if not holder.children:
        at = holder.body + 1
    elif index == 0:
        at, _ = span_of(source, holder, 0)
        entry += gap
    else:
        _, at = span_of(source, holder, index - 1)
        entry = gap + entry
    return text[:at] + entry + text[at:]


def _removals(source: Source, holder: Part, index: int) -> Iterator[str]:
    start, end = span_of(source, holder, index)
    if holder.style != "flow" and not source.text[source.line_start(start) : start].strip():
        above = source.text[: source.line_start(start)]
        yield _cut(source, len(re.sub(r"(\r\n|\r|\n)\Z", "", above)), end, source.column(start))
    if index + 1 < len(holder.entries):
        end, _ = span_of(source, holder, index + 1)
    elif index:
        _, start = span_of(source, holder, index - 1)
    yield _cut(source, start, end, _indent_of(source, holder.children[0]))


def _cut(source: Source, start: int, end: int, indent: int) -> str:
    """Cut a stretch out of the text. Its comments go on lines of their own below."""
    stop = source.line_end(end)
    kept = _new_lines(source, source.comments(start, end), indent)
    return source.text[:start] + source.text[end:stop] + kept + source.text[stop:]
