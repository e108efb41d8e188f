"""Deal cards onto a grid, so that a page can be cut with straight lines.

Each different card is laid out once, on small pages of its own size.
Lengths are in millimeters.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from sheetgen.printing.fitting.trials import Trial, first_that_fits


class Card(NamedTuple):
    """A card has a foe or an item, and which of its copies this is, where they are numbered."""

    subject: object
    markdown: bool | None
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


class Dealt(NamedTuple):
    """Holds a card at its cell, or one part of a card that continues."""

    card: Card
    look: Look
    page: str
    part: int
    parts: int
    column: int
    row: int


@dataclass
class CardPage:
    """Holds the cards of one page."""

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
        """Return an SVG path to cut along. Neighbors share a line, or its dashes would blur."""
        width, height = self.grid.width, self.grid.height
        edges = set()
        for dealt in self.dealt:
            left, right = dealt.column, dealt.column + dealt.look.columns
            top, bottom = dealt.row, dealt.row + dealt.look.rows
            for column, row in product(range(left, right), (top, bottom)):
                edges.add(f"M{column * width:.1f} {row * height:.1f}h{width}")
            for column, row in product((left, right), range(top, bottom)):
                edges.add(f"M{column * width:.1f} {row * height:.1f}v{height}")
        return "".join(sorted(edges))


def deal(
    cards: Sequence[Card],
    grid: Grid,
    try_out: Callable[[str], Trial],
    keep: Callable[[str], list[str]],
    html_of: Callable[[Card, Look], str],
) -> list[CardPage]:
    """Give each card its look and its place. A small one fills a gap that a large one has left."""

    def look_for(card: Card) -> Look:
        return first_that_fits(grid.looks, lambda look: try_out(html_of(card, look)).fits())

    pages: dict[int, CardPage] = defaultdict(lambda: CardPage(grid))
    for card in cards:
        card = card._replace(has_long_name=try_out(html_of(card, grid.looks[0])).is_too_wide)
        look = look_for(card)
        parts = keep(html_of(card, look))
        index = 0  # No part goes on a page before the last part's.
        for part, name in enumerate(parts, 1):
            while not (place := pages[index].take(look)):
                index += 1
            pages[index].dealt.append(Dealt(card, look, name, part, len(parts), *place))
    return list(pages.values())
