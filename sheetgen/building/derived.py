"""The table of derived pages: those that a run adds for its characters, from no file."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sheetgen.building.booklets import Booklet, parties, reference
from sheetgen.building.options import RunOptions
from sheetgen.core.wording import N_, Title
from sheetgen.documents.document import Document
from sheetgen.games.game import Game

_PARTY_ON_A_PAGE = 6


class DerivedPage(NamedTuple):
    """When to add it, and how to make it from one game's characters."""

    is_wanted: Callable[[RunOptions], bool]
    booklet: Callable[[Game, Sequence[Document]], Booklet]


def _reference(game: Game, _party: Sequence[Document]) -> Booklet:
    return reference(game)


def _overview(game: Game, party: Sequence[Document]) -> Booklet:
    title = Title.of(N_("%(game)s party"), game=game.title)
    members = [document.content for document in party]
    jobs = [
        game.job("party", title.shown, party=members[start : start + _PARTY_ON_A_PAGE])
        for start in range(0, len(members), _PARTY_ON_A_PAGE)
    ]
    return Booklet(title, jobs, party, stem=f"{game.name}-party")


DERIVED_PAGES = (
    DerivedPage(lambda options: options.reference == "once", _reference),
    DerivedPage(lambda options: options.party, _overview),
)


def derived_booklets(documents: Sequence[Document], options: RunOptions) -> Iterator[Booklet]:
    """Those that the options ask for, for each game that has characters in the run."""
    for game, party in parties(documents).items():
        for page in DERIVED_PAGES:
            if page.is_wanted(options):
                yield page.booklet(game, party)
