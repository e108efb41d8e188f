"""Make the pages that a run adds for its characters, which come from no file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sheetgen.building.booklets import Booklet, needs_of, reference, stem_of
from sheetgen.building.run_options import RunOptions
from sheetgen.core.wording import N_, Title
from sheetgen.core.words import batched
from sheetgen.documents.document import Document
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.games.game import Game

# That is a page of the overview or the menu, and three of tents, since each layout has its cost.
_IN_A_JOB = 6


def before_sheets(documents: Iterable[Document], options: RunOptions) -> Iterator[Booklet]:
    """Yield the overview and the menu for each game, if the options ask for them."""
    for game, party in _parties(documents):
        if options.party:
            yield _of_party(game, "party", N_("%(game)s party"), party)
        if options.menu and (free := [each for each in party if not each.content.player]):
            yield _of_party(game, "menu", N_("%(game)s characters to pick"), free)


def after_sheets(documents: Iterable[Document], options: RunOptions) -> Iterator[Booklet]:
    """Yield the rules and the tents, likewise."""
    for game, party in _parties(documents):
        if options.reference == "once" and game.has_rules:
            # Those who need another language, or large print, get rules of their own.
            for needs in dict.fromkeys(map(needs_of, party)):
                yield reference(game, party=[each for each in party if needs_of(each) == needs])
        if options.tents:
            tents = _of_party(game, "tents", N_("%(game)s name tents"), party)
            yield replace(tents, bare_backs=True)


def _parties(documents: Iterable[Document]) -> Iterable[tuple[Game, list[Document]]]:
    of_game = defaultdict(list)
    for each in documents:
        if each.kind == CharacterKind.name:
            of_game[each.printed_as.game].append(each)
    return of_game.items()


def _of_party(game: Game, page: str, message: str, party: Sequence[Document]) -> Booklet:
    title = Title.of(message, game=game.title)
    members = [document.content for document in party]
    jobs = [game.job(page, title.shown, party=some) for some in batched(members, _IN_A_JOB)]
    return Booklet(title, jobs, party, stem=stem_of(game, page))
