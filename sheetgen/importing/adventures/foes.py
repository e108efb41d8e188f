"""A foe's block is its name, its stat line, and the abilities below that."""

from collections.abc import Iterator
from dataclasses import replace

from sheetgen.core import limits
from sheetgen.core.words import quoted
from sheetgen.games.cairn.parsing import read_statline
from sheetgen.importing.adventures.book import Book
from sheetgen.importing.adventures.names import Name, name_of, past_counters, told_apart
from sheetgen.importing.adventures.outline import as_markdown, end_of_block
from sheetgen.importing.adventures.stat_lines import (
    StatLine,
    looks_like_one,
    stat_lines_in,
    without_slips,
)


def foes_in(book: Book) -> list[dict[str, str]]:
    found = list(_named_stat_lines(book))
    names = past_counters([name for name, _ in found], book.lines)
    # A stat line that shares its name with the one above starts where it stands.
    starts = [
        stats.start if at and name.row == names[at - 1].row else name.row
        for at, (name, (_, stats)) in enumerate(zip(names, found, strict=True))
    ]
    foes = []
    for at, distinct in enumerate(told_apart(names, book.lines)):
        name, stats = names[at], found[at][1]
        limit = starts[at + 1] if at + 1 < len(starts) else len(book.lines)
        end = _end_of_abilities(book, name, stats, limit)
        book.taken.update(range(starts[at], end))
        book.stat_lines.update(range(stats.start, stats.end))
        text = book.passage(starts[at] + 1, stats.start) + book.passage(stats.end, end)
        notes = "\n".join(filter(None, [as_markdown(text), name.aside]))
        foes.append({"name": distinct, "statline": _readable(book, stats), "notes": notes})
    return foes


def _named_stat_lines(book: Book) -> Iterator[tuple[Name, StatLine]]:
    floor = 0
    shared = None
    for stats in stat_lines_in(book.lines, book.vocabulary):
        is_next_in_a_list = not stats.lead and stats.is_sure and stats.start == floor
        name = name_of(stats, book, floor) or (shared if is_next_in_a_list else None)
        if name and name.text:
            yield name, stats
            floor = stats.end
            shared = name if name.row < stats.start else None


def _end_of_abilities(book: Book, name: Name, stats: StatLine, limit: int) -> int:
    owner, line = book.lines[name.row], book.lines[stats.start]
    if name.row < stats.start and owner.indent >= line.indent:
        owner = replace(owner, bullet="")  # Its number is a heading's, and not a list's.
    start = stats.end
    # Below a name on its own line, the first paragraph is the foe's even after an empty line.
    if name.row < stats.start and line.after_gap and start < limit and not owner.bullet:
        start += not (book.lines[start].level or book.lines[start].is_title)
    return end_of_block(book.lines, line if line.level else owner, start, limit)


def _readable(book: Book, stats: StatLine) -> str:
    text = without_slips(stats.text, book.vocabulary)
    if text != stats.text:
        book.warn(
            book.lines[stats.start],
            f"a score in this stat line is not one plain number, so the line was written as "
            f"{quoted(text)}; change it in the new file if you like",
        )
    if looks_like_one(read_statline(text[: limits.TEXT], book.vocabulary).notes, book.vocabulary):
        book.warn(
            book.lines[stats.start],
            "a second stat line here became no foe, and is in the notes of the first; "
            "if it is one, put it on a line of its own",
        )
    return text
