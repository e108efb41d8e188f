"""Define what the kinds that print as cards have in common."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from sheetgen.core import limits
from sheetgen.core.problems import Report
from sheetgen.core.wording import Title
from sheetgen.core.words import some_of
from sheetgen.documents.kind import Kind
from sheetgen.games.base import MARKDOWN, TABLES
from sheetgen.games.game import ListFormat
from sheetgen.printing.fitting.cards import Card
from sheetgen.printing.jobs import RenderJob
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Key, Record, Rule
from sheetgen.records.shape import Validated

# A job is held in memory whole. This many cards fill whole pages of 8, and of 9.
_CARDS_IN_A_JOB = 72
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

    is_cut_up = True
    heading: ClassVar[str]  # Its title, with the game's in it.

    def record_of(self, entry: Named, added: ListFormat) -> Record:
        entries = ListOf(entry, limits.DOCUMENTS)
        keys = {
            **added.keys,
            self.name: Key(entries, f"the {self.name} to print cards for", required=True),
            "table": TABLES,
            "markdown": MARKDOWN,
        }
        return Record(f"a file of {self.name}", keys, rules=(*added.rules, is_not_empty(self.name)))

    @abstractmethod
    def cards(self, copies: Sequence[Any]) -> list[Card]: ...

    def starter(self, name: str) -> dict[str, Any]:
        return {self.name: [name]}

    def name_of(self, content: Any) -> str:
        return self.name.title()

    def about(self, content: Any) -> str:
        return some_of([each.name for each in content[self.name]], _MOST_NAMED)

    def title(self, content: Any) -> Title:
        return Title.of(self.heading, game=self.game.title)

    def tables(self, content: Any) -> tuple[str, ...]:
        return tuple(content.get("table", ()))

    def jobs(self, content: Any, party: Sequence[Any]) -> list[RenderJob]:
        title = self.title(content).shown
        cards = self.cards([each for each in content[self.name] for _ in range(each.count)])
        markdown = content.get("markdown")
        batches = (cards[at : at + _CARDS_IN_A_JOB] for at in range(0, len(cards), _CARDS_IN_A_JOB))
        return [self.game.job(self.name, title, cards=some, markdown=markdown) for some in batches]

    def size(self, content: Any) -> int:
        return sum(each.count for each in content[self.name])

    def entries(self, long_form: dict[str, Any]) -> list[dict[str, Any]]:
        of_the_file = {key: long_form[key] for key in ("table", "markdown") if key in long_form}
        return [each | of_the_file for each in long_form[self.name]]
