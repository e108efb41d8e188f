"""A run adds these pages for its characters. They come from no file."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sheetgen.building.booklets import Booklet, needs_of, parties, reference, stem_of
from sheetgen.building.run_options import RunOptions
from sheetgen.core.wording import N_, Title
from sheetgen.documents.document import Document
from sheetgen.games.game import Game

_PARTY_ON_A_PAGE = 6
_TENTS_IN_A_JOB = 6  # Three pages, since each layout has a cost of its own.
_PREGENS_ON_A_PAGE = 6


class DerivedPage(NamedTuple):
    is_wanted: Callable[[RunOptions], bool]
    booklets: Callable[[Game, Sequence[Document]], Iterator[Booklet]]
    is_before_sheets: bool = True  # In a packet. Elsewhere they all come last.


def _references(game: Game, party: Sequence[Document]) -> Iterator[Booklet]:
    """Those who need another language, or large print, get rules of their own."""
    for needs in dict.fromkeys(map(needs_of, party)) if game.has_rules else ():
        yield reference(game, party=[each for each in party if needs_of(each) == needs])


def _overview(game: Game, party: Sequence[Document]) -> Iterator[Booklet]:
    yield _of_party(game, "party", N_("%(game)s party"), party, _PARTY_ON_A_PAGE)


def _menu(game: Game, party: Sequence[Document]) -> Iterator[Booklet]:
    if free := [each for each in party if not each.content.player]:
        yield _of_party(game, "menu", N_("%(game)s characters to pick"), free, _PREGENS_ON_A_PAGE)


def _tents(game: Game, party: Sequence[Document]) -> Iterator[Booklet]:
    tents = _of_party(game, "tents", N_("%(game)s name tents"), party, _TENTS_IN_A_JOB)
    yield replace(tents, bare_backs=True)


def _of_party(
    game: Game, page: str, message: str, party: Sequence[Document], in_a_job: int
) -> Booklet:
    title = Title.of(message, game=game.title)
    members = [document.content for document in party]
    jobs = [
        game.job(page, title.shown, party=members[start : start + in_a_job])
        for start in range(0, len(members), in_a_job)
    ]
    return Booklet(title, jobs, party, stem=stem_of(game, page))


DERIVED_PAGES = (
    DerivedPage(lambda options: options.reference == "once", _references, is_before_sheets=False),
    DerivedPage(lambda options: options.party, _overview),
    DerivedPage(lambda options: options.menu, _menu),
    DerivedPage(lambda options: options.tents, _tents, is_before_sheets=False),
)


def derived_booklets(
    documents: Sequence[Document], options: RunOptions, before_sheets: bool | None = None
) -> Iterator[Booklet]:
    """Yield those that the options ask for, for each game that has characters."""
    for game, party in parties(documents).items():
        for page in DERIVED_PAGES:
            if page.is_wanted(options) and before_sheets in (None, page.is_before_sheets):
                yield from page.booklets(game, party)
