"""Make the booklets of documents and of blanks. A booklet is the pages that go to one person."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from sheetgen.building.run_options import RunOptions
from sheetgen.building.tables import Seating
from sheetgen.core.files.naming import slug
from sheetgen.core.problems import Place
from sheetgen.core.wording import N_, Title, in_language
from sheetgen.documents.deck import Deck
from sheetgen.documents.document import Document
from sheetgen.documents.kinds.encounter import EncounterKind
from sheetgen.documents.kinds.pregens import PregensKind
from sheetgen.documents.loading import Loaded, as_loaded, valid_documents
from sheetgen.games import GAMES
from sheetgen.games.game import Game
from sheetgen.printing.jobs import Needs, RenderJob


class Packet(NamedTuple):
    """The booklets of one table share a bookmark, and in a folder they share a file."""

    title: str
    stem: str


@dataclass(frozen=True)
class Booklet:
    """Has the jobs' pages in order, and after the last of them any extra pages."""

    title: Title
    jobs: Sequence[RenderJob]
    documents: Sequence[Document] = ()
    copies: int = 1
    bare_backs: bool = False  # It gets cut up, so nothing may be printed behind it.
    two_sided: bool = False  # Its second page is meant for the back of its first.
    stem: str = ""  # The name of its file, if it gets one to itself.
    sort: str = ""  # What it is, where its title is the user's own and does not say.
    packet: Packet | None = None

    @property
    def needs(self) -> Needs:
        return self.jobs[0].needs

    @property
    def place(self) -> Place:
        return self.documents[0].place_of("") if self.documents else Place()


Booklets = dict[str, Booklet]  # By the stem of the file that each would have to itself.


def for_documents(
    named: dict[str, Document], seating: Seating, options: RunOptions, *, is_merged: bool
) -> list[Booklet]:
    """Make a booklet for each stem. In one PDF, a game's cards of one size share theirs."""
    booklets = []
    decks = defaultdict(list)
    for stem, document in named.items():
        kind = document.printed_as
        if isinstance(kind, Deck) and document.content.get("style") != "list":
            decks[kind, "" if is_merged else stem].append(stem)
        elif not isinstance(kind, PregensKind):
            booklets.append(_for_document(document, stem, seating, options))
    for (kind, _), stems in decks.items():
        documents = [named[stem] for stem in stems]
        jobs = kind.cards([each.content for each in documents])
        title = kind.title(documents[0].content)
        booklets.append(Booklet(title, jobs, documents, bare_backs=True, stem=stems[0]))
    order = {stem: number for number, stem in enumerate(named)}
    return sorted(booklets, key=lambda booklet: order[booklet.stem])


def parties_of(loaded: Loaded, seating: Seating) -> list[list[Loaded]]:
    """Return an encounter's party at each table that it names, or else all as one party."""
    if not isinstance(loaded.kind, EncounterKind):
        return []
    groups = [seating.players_of(loaded, table) for table in seating.tables_of(loaded)]
    return groups if loaded.tables else [list(chain(*groups))]


def _for_document(document: Document, stem: str, seating: Seating, options: RunOptions) -> Booklet:
    """Print what a document's kind says, for each of its parties, and any rules behind it."""
    kind = document.printed_as
    different = []
    for group in parties_of(as_loaded(document), seating) or [[]]:
        own = kind.jobs(document.content, [each.content for each in valid_documents(group)])
        if own not in different:
            different.append(own)
    jobs = [replace(job, needs=needs_of(document)) for job in chain(*different)]
    has_reference = kind.has_reference and kind.game.has_rules and options.reference == "each"
    if has_reference:
        jobs += reference(kind.game, party=[document] if kind.belongs_to_game else []).jobs
    return Booklet(
        kind.title(document.content),
        jobs,
        [document],
        copies=kind.copies(document.content),
        bare_backs=len(different) > 1,
        two_sided=has_reference or kind.has_entries,
        stem=stem,
        sort=kind.label,
    )


def reference(game: Game, copies: int = 1, party: Sequence[Document] = ()) -> Booklet:
    """Make a page for each set of house rules in the `party`, whose needs are all alike."""
    _check_for_rules(game)
    needs = needs_of(party[0]) if party else Needs()
    with in_language(needs.language) if needs.language else nullcontext():
        title = Title.of(N_("%(game)s rules"), game=game.title)
    house_rules = [game.house_rules(each.content) for each in party] or [{}]
    jobs = (game.job("reference", title.shown, **each) for each in house_rules)
    different = dict.fromkeys(replace(job, needs=needs) for job in jobs)
    return Booklet(title, list(different), copies=copies, stem=stem_of(game, "reference"))


def needs_of(document: Document) -> Needs:
    return document.printed_as.needs(document.content)


def screen(game: Game, copies: int) -> Booklet:
    _check_for_rules(game)
    title = Title.of(N_("%(game)s GM screen"), game=game.title)
    job = game.job("screen", title.shown)
    return Booklet(title, [job], copies=copies, stem=stem_of(game, "screen"))


def blank(game: Game, copies: int) -> Booklet:
    title = Title.of(N_("%(game)s character"), game=game.title)
    jobs = [game.job("sheet", title.shown, character=None)]
    jobs += reference(game).jobs if game.has_rules else ()
    stem = stem_of(game, "blank")
    return Booklet(title, jobs, copies=copies, two_sided=game.has_rules, stem=stem)


def page_of_a_game(page: str, game: Game, copies: int, options: RunOptions) -> Booklets:
    make = {"blank": blank, "reference": reference, "screen": screen}[page]
    with in_language(options.pages.language):
        booklet = make(game, copies)
    return {booklet.stem: booklet}


def stem_of(game: Game, page: str) -> str:
    is_a_hack = game != GAMES[game.name]
    return f"{slug(game.title) if is_a_hack else game.name}-{page}"


def _check_for_rules(game: Game) -> None:
    if not game.has_rules:
        fix = 'give its file "rules: cairn", or rules of its own'
        raise Place().fatal(f"{game.title} has no rules to print; {fix}")
