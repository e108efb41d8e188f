"""Make packets: all that each table of an event needs, in the order to hand it out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import mode

from sheetgen.building.booklets import Booklet, Packet, for_documents
from sheetgen.building.derived import after_sheets, before_sheets
from sheetgen.building.run_options import RunOptions
from sheetgen.building.shares import Share
from sheetgen.building.tables import EventTable, Seating, gms_of, is_a_character
from sheetgen.core.files.naming import distinct, slug
from sheetgen.core.languages import ENGLISH
from sheetgen.core.problems import Place, Report
from sheetgen.core.seating import table_number
from sheetgen.core.wording import N_, Title, _, in_language
from sheetgen.documents.document import Document, check_size
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.loading import Loaded


def packets(
    named: dict[str, Loaded], share: Share, options: RunOptions, report: Report
) -> list[Booklet]:
    """Return the booklets of the share's tables. Each thing is `named` as its own file would be."""
    seating = share.seating
    if not seating.at:
        raise Place().fatal("a packet is for a table of players; add their roster or characters")
    characters: dict[EventTable, dict[str, Document]] = defaultdict(dict)
    adventures: dict[EventTable, dict[str, Document]] = defaultdict(dict)
    for stem, each in named.items():
        for table in filter(share.has_table, seating.tables_of(each)):
            if each.document:
                (characters if is_a_character(each) else adventures)[table][stem] = each.document
    copies = (each for own in adventures.values() for each in own.values())
    check_size(copies, reason="each table gets a copy, and ")
    booklets = []
    for table, file_name in _file_names(seating).items():
        if party := list(characters[table].values()):
            own = partial(for_documents, seating=Seating(seating.at[table]), options=options)
            contents = [
                *before_sheets(party, replace(options, party=True)),
                *own(characters[table], is_merged=True),
                *after_sheets(party, options),
                *own(adventures[table], is_merged=True),
            ]
            packet = Packet(seating.title(table), file_name)
            for booklet in (_cover(table, party, contents, report), *contents):
                booklets.append(replace(booklet, packet=packet, stem=f"{file_name}-{booklet.stem}"))
    return booklets


def _file_names(seating: Seating) -> dict[EventTable, str]:
    """Name the packets' files. Like the others, they are in English in every language."""
    with in_language(ENGLISH):
        names = distinct([slug(seating.title(table)) for table in seating.at])
    return dict(zip(seating.at, names, strict=True))


def _cover(
    table: EventTable, characters: list[Document], contents: list[Booklet], report: Report
) -> Booklet:
    """Make a cover that says nothing of the other tables, so that it outlasts their changes."""
    title = Title.of(N_("Cover"))
    job = mode(each.printed_as.game for each in characters).job(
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


def warn_of_old_packets(loaded: Sequence[Loaded], folder: Path, report: Report) -> None:
    """Warn of those that could be handed out by mistake. They may be the user's, so they stay."""
    current = _file_names(Seating(loaded)).values()
    for path in sorted(folder.glob("*.pdf")):
        if path.stem not in current and _is_a_packet(path):
            message = "this packet is for a table that is gone; delete it before you print"
            report.warn(Place(path), message)


def _is_a_packet(path: Path) -> bool:
    """Tell by its first bookmark, which has others below it and is the file's own table."""
    import pypdfium2

    with suppress(OSError, pypdfium2.PdfiumError), closing(pypdfium2.PdfDocument(path)) as pdf:
        about = pdf.get_metadata_dict()
        is_nested = [bookmark.level for bookmark in islice(pdf.get_toc(), 2)] == [0, 1]
        title = about["Title"]
        own = f"table {table_number(title)}" if table_number(title) else title
        is_named_so = path.stem == slug(own) or path.stem.startswith("no-table")
        return about["Creator"] == "sheetgen" and is_nested and is_named_so
    return False
