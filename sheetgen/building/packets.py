"""Make packets: all that each table of an event needs, in the order to hand it out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetgen.building.booklets import Booklet, Packet, for_documents
from sheetgen.building.derived import derived_booklets
from sheetgen.building.run_options import RunOptions
from sheetgen.building.shares import Share
from sheetgen.building.tables import EventTable, gms_of, seated
from sheetgen.core.files.naming import distinct, slug
from sheetgen.core.problems import Place, Report
from sheetgen.core.seating import table_name, table_number
from sheetgen.core.wording import N_, Title, _
from sheetgen.documents.document import Document, check_size, kind_of
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.kinds.handout import HandoutKind


def packets(
    documents: Sequence[Document],
    stems: Sequence[str],
    share: Share,
    options: RunOptions,
    report: Report,
) -> list[Booklet]:
    """Return the booklets of the share's tables. `stems` has each document's own file's name."""
    tables = seated(documents)
    adventure = [each for each in documents if each.kind != CharacterKind.name]
    if not tables:
        raise Place().fatal("a packet is for a table of players; add their roster or characters")
    played = {character.pages_of for table in tables for character in table.characters}

    def is_for(table: EventTable, document: Document) -> bool:
        if names := kind_of(document).tables(document.content):
            return table.is_among(names)
        # What is for a game that only other tables play would be waste paper here.
        elsewhere = played - {character.pages_of for character in table.characters}
        return document.kind == HandoutKind.name or document.pages_of not in elsewhere

    named = zip(tables, file_names([table.typed for table in tables]), strict=True)
    chosen = [(table, file_name) for table, file_name in named if share.has_table(table.typed)]
    copies = (each for table, _name in chosen for each in adventure if is_for(table, each))
    check_size(copies, reason="each table gets a copy, and ")
    stem_of = dict(zip(map(id, documents), stems, strict=True))
    booklets = []
    for table, file_name in chosen:
        own = [*table.characters, *(each for each in adventure if is_for(table, each))]
        contents = list(_contents(own, [stem_of[id(each)] for each in own], options))
        packet = Packet(table_name(table.typed) or _("No table"), file_name)
        for booklet in (_cover(table, contents, report), *contents):
            booklets.append(replace(booklet, packet=packet, stem=f"{file_name}-{booklet.stem}"))
    return booklets


def file_names(tables: Sequence[str]) -> list[str]:
    """Name the packets' files. Like the others, they are in English in every language."""
    numbered = (f"table {table_number(each)}" if table_number(each) else each for each in tables)
    return distinct([slug(each or "no table") for each in numbered])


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


def _cover(table: EventTable, contents: list[Booklet], report: Report) -> Booklet:
    """Make a cover that says nothing of the other tables, so that it outlasts their changes."""
    title = Title.of(N_("Cover"))
    job = kind_of(table.characters[0]).game.job(
        "cover",
        title.shown,
        table=table.typed,
        gms=gms_of(table, report),
        party=[each.content for each in table.characters],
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
