"""Find an adventure's foes. Each is a name, a stat line, and the abilities below that."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from sheetgen.core.words import Values, between, quoted
from sheetgen.games.cairn.parsing import read_statline
from sheetgen.importing.adventures.book import Book
from sheetgen.importing.adventures.names import Name, name_for, name_in, past_counters
from sheetgen.importing.adventures.outline import as_markdown, belongs_to
from sheetgen.importing.adventures.stat_lines import (
    MODIFIER,
    FoundStatLine,
    looks_like_one,
    stat_lines_in,
    without_slips,
)


def foes_in(book: Book) -> Iterator[tuple[Values, str]]:
    """Yield each foe, with the name of the section that it stands in."""
    found = _named_stat_lines(book)
    names = past_counters(list(found.values()), book.lines)
    starts = []
    row_before = None
    for name, stats in zip(names, found, strict=True):
        # A stat line that shares its name with the one above starts where it stands.
        starts.append(stats.start if name.row == row_before else name.row)
        row_before = name.row
    bounds = pairwise([*starts, len(book.lines)])
    for name, stats, (start, limit) in zip(names, found, bounds, strict=True):
        end = _end_of_abilities(book, name, stats, limit)
        book.taken.update(range(start, end))
        book.stat_lines.update(range(stats.start, stats.end))
        text = book.passage(start + 1, stats.start) + book.passage(stats.end, end)
        notes = between("\n", as_markdown(text), name.aside)
        under = book.lines[name.row].under
        section = name_in(under[-1].text, 0).text if under and under[-1].is_short else ""
        yield {"name": name.text, "statline": _readable(book, stats), "notes": notes}, section


def _named_stat_lines(book: Book) -> dict[FoundStatLine, Name]:
    found = {}
    floor = 0
    shared = None
    for stats in stat_lines_in(book.lines, book.vocabulary):
        name = name_for(stats, book, floor)
        is_next_in_a_list = not stats.lead and stats.is_sure and stats.start == floor
        if not name and is_next_in_a_list:
            name = shared
        if name and name.text:
            found[stats] = name
            floor = stats.end
            shared = name if name.row < stats.start else None
    return found


def _end_of_abilities(book: Book, name: Name, stats: FoundStatLine, limit: int) -> int:
    owner, line = book.lines[name.row], book.lines[stats.start]
    end = stats.end
    if name.row < stats.start:
        if owner.indent >= line.indent:
            owner = replace(owner, bullet="")  # Its number is a heading's, and not a list's.
        # Below a name on its own line, the first paragraph is the foe's even after an empty line.
        if line.after_gap and end < limit and not owner.bullet:
            below = book.lines[end]
            if not (below.level or below.is_title):
                end += 1
    if line.level:
        owner = line
    for index in range(end, limit):
        if not belongs_to(owner, book.lines, index):
            return index
    return limit


def _readable(book: Book, stats: FoundStatLine) -> str:
    text = without_slips(stats.text, book.vocabulary)
    if text != stats.text:
        book.warn(
            book.lines[stats.start],
            f"a score in this stat line is not one plain number, so the line was written as "
            f"{quoted(text)}; change it in the new file if you like",
        )
    if looks_like_one(
        read_statline(MODIFIER.sub("", text), book.vocabulary).notes, book.vocabulary
    ):
        book.warn(
            book.lines[stats.start],
            "a second stat line here became no foe, and is in the notes of the first; "
            "if it is one, put it on a line of its own",
        )
    return text
