"""A booklet is the pages that go to one person. This makes those of documents and of blanks."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheetgen.building.options import RunOptions
from sheetgen.core.wording import N_, Title
from sheetgen.documents.document import Document, kind_of
from sheetgen.games.game import Game
from sheetgen.printing.jobs import RenderJob


@dataclass(frozen=True)
class Booklet:
    """The jobs' pages in order, and after the last of them any extra pages."""

    title: Title
    jobs: Sequence[RenderJob]
    documents: Sequence[Document] = ()
    copies: int = 1
    bare_backs: bool = False  # It gets cut up, so nothing may be printed behind it.
    two_sided: bool = False  # Its second page is meant for the back of its first.
    stem: str = ""  # The file's name, for a booklet that comes from no one file.


def for_document(document: Document, options: RunOptions) -> Booklet:
    """What its kind prints, with the rules behind it where that is wanted."""
    kind = kind_of(document)
    jobs = kind.jobs(document.content)
    has_reference = kind.has_reference and options.reference == "each"
    if has_reference:
        jobs += reference(kind.game).jobs
    return Booklet(
        kind.title(document.content),
        jobs,
        [document],
        copies=kind.copies(document.content),
        bare_backs=kind.is_cut_up,
        two_sided=has_reference,
    )


def reference(game: Game, copies: int = 1) -> Booklet:
    """A game's rules page."""
    title = Title.of(N_("%(game)s rules"), game=game.title)
    job = game.job("reference", title.shown)
    return Booklet(title, [job], copies=copies, stem=f"{game.name}-reference")


def blank(game: Game, copies: int) -> Booklet:
    """An empty sheet, with the rules on its back."""
    title = Title.of(N_("%(game)s character"), game=game.title)
    jobs = [game.job("sheet", title.shown, character=None), *reference(game).jobs]
    return Booklet(title, jobs, copies=copies, two_sided=True, stem=f"{game.name}-blank")
