"""Make the booklets of documents and of blanks. A booklet is the pages that go to one person."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from sheetgen.building.run_options import RunOptions
from sheetgen.building.tables import Seating, is_a_character, tables_named_by
from sheetgen.core.files.naming import slug
from sheetgen.core.problems import Place
from sheetgen.core.wording import N_, Title, in_language
from sheetgen.documents.document import Document, kind_of
from sheetgen.documents.kinds.character import CharacterKind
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
    stem: str = ""  # The file's name, for a booklet that comes from no one file.
    sort: str = ""  # What it is, where its title is the user's own and does not say.
    packet: Packet | None = None

    @property
    def needs(self) -> Needs:
        return self.jobs[0].needs


def parties(documents: Iterable[Document]) -> dict[Game, list[Document]]:
    characters = [document for document in documents if document.kind == CharacterKind.name]
    of_game: dict[Game, list[Document]] = {game: [] for game in GAMES.values()}
    for character in characters:
        of_game.setdefault(kind_of(character).game, []).append(character)
    return {game: party for game, party in of_game.items() if party}


def for_documents(documents: Sequence[Document], options: RunOptions) -> list[Booklet]:
    loaded = list(map(as_loaded, documents))
    seating = Seating(loaded)
    booklets = []
    for document, each in zip(documents, loaded, strict=True):
        groups = [] if is_a_character(each) else parties_of(each, seating)
        members = [[x.content for x in valid_documents(group)] for group in groups]
        booklets.append(_for_document(document, members or [[]], options))
    return booklets


def parties_of(loaded: Loaded, seating: Seating) -> list[list[Loaded]]:
    """Return those of a document's game at each table that it names, or else all as one party."""
    groups = [seating.players_of(loaded, table) for table in seating.tables_of(loaded)]
    return groups if tables_named_by(loaded) else [list(chain(*groups))]


def _for_document(document: Document, groups: list[list[object]], options: RunOptions) -> Booklet:
    """Print what a document's kind says, with the rules behind it where that is wanted.

    Pages that depend on the party are printed for each of the `groups`.
    """
    kind = kind_of(document)
    for_each = [kind.jobs(document.content, party) for party in groups]
    different = [jobs for at, jobs in enumerate(for_each) if jobs not in for_each[:at]]
    needs = kind.needs(document.content)
    jobs = [replace(job, needs=needs) for jobs in different for job in jobs]
    has_reference = kind.has_reference and kind.game.has_rules and options.reference == "each"
    if has_reference:
        jobs += reference(kind.game, party=[document] if kind.belongs_to_game else []).jobs
    return Booklet(
        kind.title(document.content),
        jobs,
        [document],
        copies=kind.copies(document.content),
        bare_backs=kind.is_cut_up or len(different) > 1,
        two_sided=has_reference,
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
    return kind_of(document).needs(document.content)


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


def stem_of(game: Game, page: str) -> str:
    is_a_hack = game != GAMES[game.name]
    return f"{slug(game.title) if is_a_hack else game.name}-{page}"


def _check_for_rules(game: Game) -> None:
    if not game.has_rules:
        fix = 'give its file "rules: cairn", or rules of its own'
        raise Place().fatal(f"{game.title} has no rules to print; {fix}")
