"""A list of foes, which prints as cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Report
from sheetgen.core.wording import N_, Title
from sheetgen.documents.kind import Kind
from sheetgen.games.shared_keys import MARKDOWN
from sheetgen.printing.jobs import RenderJob
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Key, Record
from sheetgen.records.shape import Validated

# Layout slows down on very long flows. This many cards fill whole pages.
_CARDS_IN_A_JOB = 120


class FoesKind(Kind):
    """The game supplies the keys of one foe."""

    name = "foes"
    marker = "foes"
    noun = "foe"
    list_name = "foes"
    is_cut_up = True

    @property
    def record(self) -> Record:
        foes = ListOf(Named(self.game.foe, "notes"), limits.DOCUMENTS)
        keys = {
            "foes": Key(foes, "the foes to print cards for", required=True),
            "markdown": MARKDOWN,
        }
        return Record("a file of foes", keys, rules=(*self.game.foe_rules, _is_not_empty))

    def name_of(self, content: Any) -> str:
        return "Foes"

    def title(self, content: Any) -> Title:
        return Title.of(N_("%(game)s foes"), game=self.game.title)

    def jobs(self, content: Any) -> list[RenderJob]:
        title = self.title(content).shown
        cards = _cards(content["foes"])
        markdown = content.get("markdown")
        batches = (cards[at : at + _CARDS_IN_A_JOB] for at in range(0, len(cards), _CARDS_IN_A_JOB))
        return [self.game.job("foes", title, cards=batch, markdown=markdown) for batch in batches]

    def size(self, content: Any) -> int:
        return sum(foe.count for foe in content["foes"])

    def entries(self, long_form: dict[str, Any]) -> list[dict[str, Any]]:
        of_the_file = {"markdown": long_form["markdown"]} if "markdown" in long_form else {}
        return [foe | of_the_file for foe in long_form["foes"]]


def _is_not_empty(document: Validated, report: Report) -> None:
    if document["foes"].value == ():
        message = "this list of foes is empty; add one, or remove the list"
        report.error(document.place.below("foes"), message)


def _cards(foes: Sequence[Any]) -> list[tuple[Any, int | None]]:
    """A foe and a number for each card. Foes of one name are numbered through."""
    copies = [foe for foe in foes for _ in range(foe.count)]
    totals = Counter(foe.name for foe in copies)
    seen = Counter[str]()
    cards: list[tuple[Any, int | None]] = []
    for foe in copies:
        seen[foe.name] += 1
        number = seen[foe.name] if totals[foe.name] > 1 else None
        cards.append((foe, number))
    return cards
