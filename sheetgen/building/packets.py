"""Make packets: all that each table of an event needs, in the order to hand it out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from sheetgen.building.booklets import Booklet, Packet, for_documents
from sheetgen.building.derived import derived_booklets
from sheetgen.building.run_options import RunOptions
from sheetgen.building.shares import Share
from sheetgen.building.tables import EventTable, Seating, gms_of, is_a_character
from sheetgen.core.files.naming import distinct, slug
from sheetgen.core.languages import ENGLISH
from sheetgen.core.problems import Place, Report
from sheetgen.core.wording import N_, Title, _, in_language
from sheetgen.documents.document import Document, check_size, kind_of
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.loading import Loaded, valid_documents


def packets(
    loaded: Sequence[Loaded],
    stems: Sequence[str],
    share: Share,
    options: RunOptions,
    report: Report,
) -> list[Booklet]:
    """Return the booklets of the share's tables. `stems` has each thing's own file's name."""
    seating = share.seating
    if not seating.at:
        raise Place().fatal("a packet is for a table of players; add their roster or characters")
    stem_of = {id(each.document): stem for each, stem in zip(loaded, stems, strict=True)}
    adventures = defaultdict(list)
    for each in loaded:
        if each.document and not is_a_character(each):
            for table in filter(share.has_table, seating.tables_of(each)):
                adventures[table].append(each.document)
    check_size(chain(*adventures.values()), reason="each table gets a copy, and ")
    booklets = []
    for table, file_name in file_names(seating).items():
        characters = valid_documents(seating.at[table])
        if characters and share.has_table(table):
            own = [*characters, *adventures[table]]
            contents = list(_contents(own, [stem_of[id(each)] for each in own], options))
            cover = _cover(table, characters, contents, report)
            packet = Packet(seating.title(table), file_name)
            for booklet in (cover, *contents):
                booklets.append(replace(booklet, packet=packet, stem=f"{file_name}-{booklet.stem}"))
    return booklets


def file_names(seating: Seating) -> dict[EventTable, str]:
    """Name the packets' files. Like the others, they are in English in every language."""
    with in_language(ENGLISH):
        names = distinct([slug(seating.title(table)) for table in seating.at])
    return dict(zip(seating.at, names, strict=True))


def _contents(
    documents: list[Document], stems: list[str], options: RunOptions
) -> Iterator[Booklet]:
    """Yield the GM's overview, then what the players get, and then the adventure."""
    own = zip(for_documents(documents, options), stems, strict=True)
    named = [replace(booklet, stem=stem) for booklet, stem in own]
    players = sum(document.kind == CharacterKind.name for document in documents)
    yield from derived_booklets(documents, replace(options, party=True), before_sheets=True)
    yield from named[:players]
    yield from derived_booklets(documents, options, before_sheets=False)
    yield from named[players:]


def _cover(
    table: EventTable, characters: list[Document], contents: list[Booklet], report: Report
) -> Booklet:
    """Make a cover that says nothing of the other tables, so that it outlasts their changes."""
    title = Title.of(N_("Cover"))
    job = kind_of(characters[0]).game.job(
        "cover",
        title.shown,
        table=table.typed,
        gms=gms_of(table, characters, report),
        party=[each.content for each in characters],
        contents=list(_listed(contents)),
    )
    return Booklet(title, [job], stem="cover")


def _listed(contents: list[Booklet]) -> Iterator[tuple[str, str, int]]:
    sheets = [each for each in contents if each.sort == CharacterKind.label]
    for booklet in contents:
        if booklet.sort != CharacterKind.label:
            sort = _(booklet.sort) if booklet.sort else ""
            yield sort, booklet.title.shown, booklet.copies
        elif booklet is sheets[0]:
            yield "", _("Character sheets"), len(sheets)
