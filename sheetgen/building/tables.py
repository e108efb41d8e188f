"""Find an event's tables: the characters at each, and who runs it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sheetgen.core.problems import Report
from sheetgen.core.seating import Tables
from sheetgen.core.words import fold, quoted
from sheetgen.documents.document import Document
from sheetgen.documents.kinds.character import CharacterKind


class EventTable(NamedTuple):
    typed: str  # It is empty for those who have no table.
    characters: list[Document]
    event: Tables

    def is_among(self, names: Iterable[str]) -> bool:
        return any(self.typed in self.event.called(name) for name in names)


def seated(documents: Iterable[Document]) -> list[EventTable]:
    characters = [each for each in documents if each.kind == CharacterKind.name]
    event = Tables(each.content.table for each in characters)
    tables = {name: EventTable(name, [], event) for name in event.names}
    for each in characters:
        tables[event.own(each.content.table)].characters.append(each)
    return list(tables.values())


def gms_of(table: EventTable, report: Report) -> list[str]:
    first_to_name: dict[str, Document] = {}
    named = [each for each in table.characters if each.content.gm]
    for character in named:
        first_to_name.setdefault(fold(character.content.gm), character)
    # The GM that most of them name comes first, so that the warning is at the odd one out.
    counts = Counter(fold(each.content.gm) for each in named)
    witnesses = [first_to_name[gm] for gm, _ in counts.most_common()]
    gms = [each.content.gm for each in witnesses]
    for character in witnesses[1:] if table.typed else ():
        report.warn(
            character.place_of("gm"),
            f"the table {quoted(table.typed)} has the GM {quoted(character.content.gm)} here, but "
            f"{quoted(gms[0])} for {quoted(witnesses[0].name)}; its cover names both, "
            "so correct the gm or the table if one is wrong",
        )
    return gms
