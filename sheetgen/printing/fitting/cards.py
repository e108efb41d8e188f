"""This deals cards onto a grid, so that a page can be cut with straight lines.

Each different card is laid out once, on small pages of its own size.
Lengths are in millimeters.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from sheetgen.printing.fitting.trials import Trial, first_that_fits


class Card(NamedTuple):
    """A card has a foe or an item, and which of its copies this is, where they are numbered."""

    subject: object
    number: int | None = None
    has_long_name: bool = False  # It is set smaller, since it does not fit on one line.


class Look(NamedTuple):
    """A look has a card's cells, the most height for its picture, and the size of its type."""

    columns: int
    rows: int
    picture: float
    size: float
    may_continue: bool = False
    bare_size: float = 0  # With this, an item that has no picture is all words, of this size.


class Grid(NamedTuple):
    columns: int
    rows: int
    width: float
    height: float
    looks: Sequence[Look]
    is_turned: bool = False


# A foe's card is set smaller before it takes a second cell, and larger once it has.
_FOE_LOOKS = (
    Look(1, 1, 44, 11.5),
    Look(1, 1, 30, 10),
    Look(1, 1, 22, 9),
    Look(1, 1, 18, 8.5),
    Look(1, 2, 44, 12),
    Look(1, 2, 44, 11),
    Look(1, 2, 44, 10),
    Look(1, 2, 30, 9),
    Look(2, 2, 44, 10, may_continue=True),
)
_ITEM_LOOKS = (
    Look(1, 1, 38, 11.5),
    Look(1, 1, 27, 11.5),
    Look(1, 1, 24, 10.5, bare_size=13),
    Look(1, 1, 20, 10, bare_size=11.5),
    Look(1, 1, 18, 9.5, bare_size=10.5),
    Look(1, 1, 16, 9, bare_size=9.5),
    Look(1, 1, 14, 8.5, bare_size=8.5),
    Look(1, 1, 19, 9, may_continue=True, bare_size=9),
)
_SLEEVE = (63, 88)
FOE_GRIDS = {"a4": Grid(2, 4, 93.5, 66.6, _FOE_LOOKS), "letter": Grid(2, 4, 96.4, 62.2, _FOE_LOOKS)}
ITEM_GRIDS = {
    "a4": Grid(3, 3, *_SLEEVE, _ITEM_LOOKS),
    # Upright, Letter is too short for a third row.
    "letter": Grid(4, 2, *_SLEEVE, _ITEM_LOOKS, is_turned=True),
}


class Dealt(NamedTuple):
    """This is a card at its cell, or one part of a card that continues."""

    card: Card
    look: Look
    page: str
    part: int
    parts: int
    column: int
    row: int


@dataclass
class CardPage:
    """This holds the cards of one page."""

    grid: Grid
    dealt: list[Dealt] = field(default_factory=list)
    _taken: set[tuple[int, int]] = field(default_factory=set)

    def take(self, look: Look) -> tuple[int, int] | None:
        """Take the first free place for a card.

        A large card starts at a multiple of its own size, so it never lies across the cut that
        halves the page.
        """
        rows = range(0, self.grid.rows, look.rows)
        for row, column in product(rows, range(0, self.grid.columns, look.columns)):
            cells = set(product(range(column, column + look.columns), range(row, row + look.rows)))
            if not cells & self._taken:
                self._taken |= cells
                return column, row
        return None

    @property
    def cuts(self) -> str:
        """This is an SVG path to cut along. Neighbors share a line, or its dashes would blur."""
        edges = sorted({edge for each in self.dealt for edge in self._edges(each)})
        return "".join(edges)

    def _edges(self, dealt: Dealt) -> Iterator[str]:
        width, height = self.grid.width, self.grid.height
        left, right = dealt.column, dealt.column + dealt.look.columns
        top, bottom = dealt.row, dealt.row + dealt.look.rows
        for column, row in product(range(left, right), (top, bottom)):
            yield f"M{column * width:.1f} {row * height:.1f}h{width}"
        for column, row in product((left, right), range(top, bottom)):
            yield f"M{column * width:.1f} {row * height:.1f}v{height}"


def deal(
    cards: Sequence[Card],
    grid: Grid,
    try_out: Callable[[str], Trial],
    keep: Callable[[str], list[str]],
    html_of: Callable[[Card, Look], str],
) -> list[CardPage]:
    """A small card goes back to fill a gap that a large one has left."""
    pages: list[CardPage] = []
    for card in cards:
        look, html = _look_for(card, grid, try_out, html_of)
        parts = keep(html)
        earliest = 0
        for part, name in enumerate(parts, 1):
            earliest, place = _free_place(pages, earliest, grid, look)
            pages[earliest].dealt.append(Dealt(card, look, name, part, len(parts), *place))
    return pages


def _look_for(
    card: Card, grid: Grid, try_out: Callable[[str], Trial], html_of: Callable[[Card, Look], str]
) -> tuple[Look, str]:
    card = card._replace(has_long_name=try_out(html_of(card, grid.looks[0])).is_too_wide)
    look = first_that_fits(grid.looks, lambda each: try_out(html_of(card, each)).fits())
    return look, html_of(card, look)


def _free_place(
    pages: list[CardPage], earliest: int, grid: Grid, look: Look
) -> tuple[int, tuple[int, int]]:
    for index in range(earliest, len(pages)):
        if place := pages[index].take(look):
            return index, place
    pages.append(CardPage(grid))
    return _free_place(pages, len(pages) - 1, grid, look)
