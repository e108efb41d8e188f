"""Define what the kinds that print as cards or as a list have in common."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, ClassVar

from sheetgen.core import limits
from sheetgen.core.problems import Report
from sheetgen.core.wording import Title
from sheetgen.core.words import Entries, Values, batched, fold, some_of
from sheetgen.documents.kind import Kind
from sheetgen.games.base import MARKDOWN, TABLES
from sheetgen.games.game import ListFormat
from sheetgen.printing.fitting.cards import Card
from sheetgen.printing.jobs import RenderJob
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Key, Record, Rule
from sheetgen.records.scalars import Choice
from sheetgen.records.shape import Validated

# A job is held in memory whole. This many cards fill whole pages of 8, and of 9.
_CARDS_IN_A_JOB = 72
_LISTED_IN_A_JOB = 500
_FOR_ALL = ("style", "table", "markdown")
_MOST_NAMED = 4


def is_not_empty(key: str) -> Rule:
    """Make the rule that the list under `key` has an entry."""

    def rule(document: Validated, report: Report) -> None:
        if document[key].value == ():
            report.error(
                document.place.below(key),
                f"this list of {key} is empty; add one, or remove the list",
            )

    return rule


class Deck(Kind):
    """A deck is a list under the kind's own name, whose entries each have a `count`."""

    has_entries = True
    heading: ClassVar[str]  # Its title, with the game's in it.

    def record_of(self, entry: Named, added: ListFormat) -> Record:
        entries = ListOf(entry, limits.DOCUMENTS)
        keys = {
            "style": Key(Choice("style", ("cards", "list")), "cards to cut out, or a compact list"),
            **added.keys,
            self.name: Key(entries, f"the {self.name} to print", required=True),
            "table": TABLES,
            "markdown": MARKDOWN,
        }
        return Record(f"a file of {self.name}", keys, rules=(*added.rules, is_not_empty(self.name)))

    def starter(self, name: str) -> Values:
        return {self.name: [name]}

    def name_of(self, content: Any) -> str:
        return self.name.title()

    def names(self, content: Any) -> list[str]:
        return [each.title for each in content[self.name]]

    def only(self, content: Any, names: Collection[str]) -> Any:
        return content | {self.name: [x for x in content[self.name] if fold(x.title) in names]}

    def about(self, content: Any) -> str:
        return some_of(self.names(content), _MOST_NAMED)

    def title(self, content: Any) -> Title:
        return Title.of(self.heading, game=self.game.title)

    def jobs(self, content: Any, party: Sequence[Any]) -> list[RenderJob]:
        """Set it as a list. Cards are dealt by `cards`, since files may share their sheets."""
        title, markdown = self.title(content).shown, content.get("markdown")
        return [
            self.game.job("list", title, sort=self.name, entries=some, markdown=markdown)
            for some in batched(content[self.name], _LISTED_IN_A_JOB)
        ]

    def cards(self, files: Sequence[Any]) -> list[RenderJob]:
        """Deal the cards of some files together. Those of one name are numbered through."""
        copies = [(x, file) for file in files for x in file[self.name] for _ in range(x.count)]
        totals = Counter(entry.name for entry, _ in copies)
        seen = Counter[str]()
        cards = []
        for entry, file in copies:
            seen[entry.name] += 1
            is_numbered = self.name == "foes" and totals[entry.name] > 1
            cards.append(
                Card(entry, file.get("markdown"), seen[entry.name] if is_numbered else None)
            )
        title = self.title(files[0]).shown
        return [self.game.job(self.name, title, cards=x) for x in batched(cards, _CARDS_IN_A_JOB)]

    def size(self, content: Any) -> int:
        return sum(each.count for each in content[self.name])

    def entries(self, long_form: Values) -> Entries:
        of_the_file = {key: long_form[key] for key in _FOR_ALL if key in long_form}
        return [each | of_the_file for each in long_form[self.name]]
