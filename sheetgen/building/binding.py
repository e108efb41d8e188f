"""Bind rendered booklets into one PDF, with the right backs left blank."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from sheetgen.building.booklets import Booklet
from sheetgen.building.paper import OutputFile
from sheetgen.core.files.ledger import LEDGER, Ledger
from sheetgen.core.files.signatures import Signature, signature_of
from sheetgen.core.languages import language_tag
from sheetgen.core.wording import in_language, ngettext
from sheetgen.core.words import unique
from sheetgen.printing.pages import Page, RenderResult
from sheetgen.printing.pdf.binder import Binder

# Tags on more booklets than this make a file slow to open, and such a file is for the printer.
MOST_TAGGED = 500


@dataclass
class RenderedBooklet:
    booklet: Booklet
    results: list[RenderResult]  # There is one for each of its jobs.

    @property
    def pages(self) -> list[tuple[RenderResult, Page]]:
        """Return the pages, the extra ones last, so that the rules stay on the sheet's back."""
        pages = [(result, page) for result in self.results for page in result.pages]
        return sorted(pages, key=lambda each: each[1].is_extra)


def bind(
    rendered: Iterable[RenderedBooklet],
    out: BinaryIO,
    planned: Sequence[Booklet],
    language: str,
    halt: Callable[[], None],
    *,
    duplex: bool,
) -> OutputFile:
    """Write one PDF of those `planned` booklets that were rendered."""
    languages = {booklet.needs.language or language for booklet in planned}
    # A file of one player's pages is all in that player's language.
    if len(languages) == 1:
        language = languages.pop()
    copies = sum(booklet.copies for booklet in planned)
    with in_language(language):
        title = _title(planned)
    binder = Binder(out, title, language_tag(language), tagged=copies <= MOST_TAGGED)
    bound = []
    for each in rendered:
        bound.append(each.booklet)
        for _ in range(each.booklet.copies):
            halt()
            _add_copy(binder, each, language, duplex=duplex)
    # Cards with no blank backs between them would be spoiled by printing on both sides.
    is_cut_up = any(booklet.bare_backs for booklet in bound)
    binder.close(duplex=duplex if duplex or is_cut_up else None)
    return OutputFile(bound, binder.page_count, duplex)


def _add_copy(binder: Binder, rendered: RenderedBooklet, language: str, *, duplex: bool) -> None:
    booklet = rendered.booklet
    for index, (painted, page) in enumerate(rendered.pages):
        is_on_a_back = binder.page_count % 2 == 1
        needs_a_front = index == 0 or booklet.bare_backs
        if duplex and is_on_a_back and needs_a_front:
            binder.add_blank()
        if index == 0:
            binder.start(booklet.title, booklet.packet, _edition(booklet) if page.fields else 0)
        binder.add(painted, page, language_tag(booklet.needs.language or language))


def _edition(booklet: Booklet) -> int:
    """Tell a fillable sheet from one that was printed just the same, and has been played on."""
    if not booklet.documents:
        return 0
    folder = booklet.place.folder.absolute()
    return _games_played(folder, signature_of(folder / LEDGER))


@lru_cache(maxsize=16)
def _games_played(folder: Path, _version: Signature) -> int:
    return Ledger.of(folder).games_played


def _title(booklets: Sequence[Booklet]) -> str:
    packets = unique(booklet.packet for booklet in booklets if booklet.packet)
    first = packets[0].title if packets else booklets[0].title.shown
    more = len(packets or booklets) - 1
    if not more:
        return first
    title = ngettext("%(first)s and %(n)s more", "%(first)s and %(n)s more", more)
    return title % {"first": first, "n": f"{more:,}"}
