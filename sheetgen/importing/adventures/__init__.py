"""Find the foes and the items in a whole adventure. Rooms and story stay in it."""

import re
from collections.abc import Mapping
from pathlib import Path

from sheetgen.core.problems import Report
from sheetgen.core.words import Entries, Values, quoted
from sheetgen.games.cairn.parsing import labels_in, vocabulary_of
from sheetgen.games.cairn.terms import Terms
from sheetgen.games.game import Game
from sheetgen.importing.adventures.book import Book
from sheetgen.importing.adventures.foes import foes_in
from sheetgen.importing.adventures.items import items_in
from sheetgen.importing.adventures.names import told_apart
from sheetgen.importing.adventures.outline import BookLine, lines_of
from sheetgen.importing.adventures.stat_lines import looks_like_one, with_labelled_cells


def read_adventure(game: Game, texts: Mapping[Path, str], report: Report) -> dict[str, Entries]:
    """Return the foes and the items of a book's files. `game` is Cairn or a hack."""
    assert isinstance(game.terms, Terms)
    vocabulary = vocabulary_of(game.terms)
    foes: list[tuple[Values, str]] = []
    items: Entries = []
    for file, text in texts.items():
        lines = list(with_labelled_cells(lines_of(text), vocabulary))
        book = Book(lines, vocabulary, file, report)
        foes += foes_in(book)
        items += items_in(book)
        _name_what_is_left_out(book)
    return {"foes": told_apart(foes), "items": items}


def _name_what_is_left_out(book: Book) -> None:
    passed_over = []
    for index, line in enumerate(book.lines):
        if index not in book.stat_lines and looks_like_one(line.text, book.vocabulary):
            book.warn(
                line,
                f"{quoted(line.plain)} looks like a stat line, but became no foe; if it is one, "
                "put it on a line of its own, with the foe's name on the line above",
            )
        elif index not in book.taken and _has_a_score_or_tags(line, book):
            passed_over.append(line)
    if passed_over:
        named = "".join(f"\n  line {each.number}: {quoted(each.plain)}" for each in passed_over)
        book.warn(passed_over[0], f"these have a score or gear tags, and are left out:{named}")


def _has_a_score_or_tags(line: BookLine, book: Book) -> bool:
    brackets = " ".join(re.findall(r"\w (\([^()]*\))", line.plain))
    return bool(labels_in(line.text, book.vocabulary) or book.item_tags.split(brackets).tags)
