"""A packet is all that one table of an event needs, in the order to hand it out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetgen.building.booklets import Booklet, Packet, for_documents
from sheetgen.building.derived import derived_booklets
from sheetgen.building.names import distinct, slug
from sheetgen.building.run_options import RunOptions
from sheetgen.building.tables import EventTable, tables_of
from sheetgen.core.problems import Place, Report
from sheetgen.core.wording import N_, Title, _
from sheetgen.documents.document import Document, check_size, kind_of
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.printing.seating import table_name, table_number


def packets(
    documents: Sequence[Document], stems: Sequence[str], options: RunOptions, report: Report
) -> list[Booklet]:
    """Return every table's booklets. `stems` has the name of each document's own file."""
    tables = tables_of(documents, report)
    adventure = [each for each in documents if each.kind != CharacterKind.name]
    if not tables:
        raise Place().fatal("a packet is for a table of players; add their roster or characters")
    check_size(adventure * len(tables), reason="each table gets a copy, and ")
    played = {character.game for table in tables for character in table.characters}
    stem_of = dict(zip(map(id, documents), stems, strict=True))
    file_names = distinct([_file_name(table) for table in tables])
    booklets = []
    for number, (table, file_name) in enumerate(zip(tables, file_names, strict=True), 1):
        # What is for a game that only other tables play would be waste paper here.
        elsewhere = played - {character.game for character in table.characters}
        own = [*table.characters, *(each for each in adventure if each.game not in elsewhere)]
        contents = list(_contents(own, [stem_of[id(each)] for each in own], options))
        packet = Packet(table_name(table.typed) or _("No table"), file_name)
        for booklet in (_cover(table, contents, number, len(tables)), *contents):
            booklets.append(replace(booklet, packet=packet, stem=f"{file_name}-{booklet.stem}"))
    return booklets


def _file_name(table: EventTable) -> str:
    """A packet's file is named in English in every language, as the other files are."""
    number = table_number(table.typed)
    return slug(f"table {number}" if number else table.typed or "no table")


def _contents(
    documents: list[Document], stems: list[str], options: RunOptions
) -> Iterator[Booklet]:
    """The GM's overview comes first, then what the players get, and then the adventure."""
    own = zip(for_documents(documents, options), stems, strict=True)
    named = [replace(booklet, stem=stem) for booklet, stem in own]
    players = sum(document.kind == CharacterKind.name for document in documents)
    yield from derived_booklets(documents, replace(options, party=True), before_sheets=True)
    yield from named[:players]
    yield from derived_booklets(documents, options, before_sheets=False)
    yield from named[players:]


def _cover(table: EventTable, contents: list[Booklet], number: int, total: int) -> Booklet:
    title = Title.of(N_("Cover"))
    job = kind_of(table.characters[0]).game.job(
        "cover",
        title.shown,
        table=table.typed,
        gms=table.gms,
        party=[each.content for each in table.characters],
        contents=list(_listed(contents)),
        place=(number, total),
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
