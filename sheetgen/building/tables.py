"""This finds an event's tables: the characters at each, and who runs it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sheetgen.core.problems import Report
from sheetgen.core.words import fold, quoted
from sheetgen.documents.document import Document
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.printing.seating import table_key


class EventTable(NamedTuple):
    """`typed` is its name as its first character has it: empty for those who have no table."""

    typed: str
    characters: list[Document]
    gms: list[str]


def tables_of(documents: Iterable[Document], report: Report) -> list[EventTable]:
    """They come in natural order, and those who have no table come last."""
    seated = defaultdict(list)
    for document in documents:
        if document.kind == CharacterKind.name:
            typed = document.content.table
            seated[not typed, table_key(typed)].append(document)
    return [_table(seated[key], report) for key in sorted(seated)]


def _table(characters: list[Document], report: Report) -> EventTable:
    typed = characters[0].content.table
    first_to_name: dict[str, Document] = {}
    named = [each for each in characters if each.content.gm]
    for character in named:
        first_to_name.setdefault(fold(character.content.gm), character)
    # The GM that most of them name comes first, so that the warning is at the odd one out.
    counts = Counter(fold(each.content.gm) for each in named)
    witnesses = [first_to_name[gm] for gm, _ in counts.most_common()]
    gms = [each.content.gm for each in witnesses]
    for character in witnesses[1:] if typed else ():
        report.warn(
            character.place_of("gm"),
            f"the table {quoted(typed)} has the GM {quoted(character.content.gm)} here, but "
            f"{quoted(gms[0])} for {quoted(witnesses[0].name)}; its cover names both, "
            "so correct the gm or the table if one is wrong",
        )
    return EventTable(typed, characters, gms)
