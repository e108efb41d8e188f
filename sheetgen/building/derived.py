"""Make the pages that a run adds for its characters, which come from no file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetgen.building.booklets import Booklet, needs_of, parties, reference, stem_of
from sheetgen.building.run_options import RunOptions
from sheetgen.core.wording import N_, Title
from sheetgen.documents.document import Document
from sheetgen.games.game import Game

_PARTY_ON_A_PAGE = 6
_TENTS_IN_A_JOB = 6  # Three pages, since each layout has a cost of its own.
_PREGENS_ON_A_PAGE = 6


def derived_booklets(
    documents: Sequence[Document], options: RunOptions, before_sheets: bool | None = None
) -> Iterator[Booklet]:
    """Yield those that the options ask for, for each game that has characters.

    A packet asks separately for those that go before its sheets, and for those that go after.
    """
    wants_earlier = before_sheets is not False
    wants_later = before_sheets is not True
    for game, party in parties(documents).items():
        if wants_later and options.reference == "once" and game.has_rules:
            # Those who need another language, or large print, get rules of their own.
            for needs in dict.fromkeys(map(needs_of, party)):
                yield reference(game, party=[each for each in party if needs_of(each) == needs])
        if wants_earlier and options.party:
            yield _of_party(game, "party", N_("%(game)s party"), party, _PARTY_ON_A_PAGE)
        free = [each for each in party if not each.content.player]
        if wants_earlier and options.menu and free:
            yield _of_party(
                game, "menu", N_("%(game)s characters to pick"), free, _PREGENS_ON_A_PAGE
            )
        if wants_later and options.tents:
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
