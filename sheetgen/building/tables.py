"""This finds an event's tables: the characters at each, and who runs it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sheetgen.core.problems import Report
from sheetgen.core.seating import table_key, tables_called
from sheetgen.core.words import fold, quoted
from sheetgen.documents.document import Document
from sheetgen.documents.kinds.character import CharacterKind


class EventTable(NamedTuple):
    """`typed` is its name as its first character has it: empty for those who have no table."""

    typed: str
    characters: list[Document]

    def is_among(self, names: Iterable[str], tables: Sequence["EventTable"]) -> bool:
        """Tell whether one of the `names` means this table, among all of the `tables`."""
        every = [table.typed for table in tables]
        # The first test is quick, and most tables fail it.
        possible = (name for name in names if tables_called(name, [self.typed]))
        return any(self.typed in tables_called(name, every) for name in possible)


def seated(documents: Iterable[Document]) -> list[EventTable]:
    """They come in natural order, and those who have no table come last."""
    groups = defaultdict(list)
    for document in documents:
        if document.kind == CharacterKind.name:
            typed = document.content.table
            groups[not typed, table_key(typed)].append(document)
    return [EventTable(groups[key][0].content.table, groups[key]) for key in sorted(groups)]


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
