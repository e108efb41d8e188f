"""Find the foes and the items in a whole adventure. Rooms and story stay in it."""

from sheetgen.core.problems import Place, Report
from sheetgen.games.cairn.parsing import vocabulary_of
from sheetgen.games.cairn.terms import Terms
from sheetgen.games.game import Game
from sheetgen.importing.adventures.book import Book
from sheetgen.importing.adventures.foes import foes_in
from sheetgen.importing.adventures.items import items_in
from sheetgen.importing.adventures.outline import lines_of
from sheetgen.importing.adventures.stat_lines import looks_like_one, with_labelled_cells


def read_adventure(
    game: Game, text: str, file: Place, report: Report
) -> dict[str, list[dict[str, str]]]:
    """Return its foes and its items, each as a file would have it. `game` is Cairn or a hack."""
    assert isinstance(game.terms, Terms)
    vocabulary = vocabulary_of(game.terms)
    book = Book(list(with_labelled_cells(lines_of(text), vocabulary)), vocabulary, file, report)
    found = {"foes": foes_in(book), "items": items_in(book)}
    for index, line in enumerate(book.lines):
        if index not in book.stat_lines and looks_like_one(line.text, vocabulary):
            book.warn(
                line,
                "this looks like a stat line, but became no foe; if it is one, put it on a line "
                "of its own, with the foe's name on the line above",
            )
    return found
