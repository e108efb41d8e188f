"""Roll one character from a file of pregens: `everyone`, and a result from each table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from sheetgen.authoring.stored import Stored, as_typed
from sheetgen.authoring.typed import written_form
from sheetgen.core.dice import shuffled
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import Entries, Values
from sheetgen.documents.kinds.pregens import result_record
from sheetgen.reading.nodes import node_from
from sheetgen.records.labelled import LabelledValues
from sheetgen.records.lists import ListOf
from sheetgen.records.record import Record
from sheetgen.records.scalars import NAME, Choice, OneDie, OrDice, Prose, Rolled, Text
from sheetgen.records.shape import Shape

_TRIES = 500
# The first tries also avoid what `check` warns of, and some more avoid what the party has had.
_PICKY_TRIES, _FRESH_TRIES = 25, 60
_SHORT_TEXT = 60  # In letters. A longer text starts a new line when it is joined to another.
# The results that one party has had, by the id of their table.
Drawn = dict[int, Entries]


class Roller:
    def __init__(self, pregens: Stored, random: Random) -> None:
        self.file, self._game = pregens.path, pregens.kind.game
        self._record = result_record(self._game)
        self._random = random
        values = as_typed(pregens.kind, pregens.values)
        self._tables = values.get("tables", {})
        for_all: Values = {key: values[key] for key in ("credit", "names") if key in values}
        self._start = [for_all, values.get("everyone", {}), {"tables": self._tables}]

    def drawn_by(self, party: Sequence[Values]) -> Drawn:
        """Find the results of the first table that some characters have, by their first keys."""
        first: Entries = next(iter(self._tables.values()), [])
        had = []
        for character, result in product(party, filter(None, first)):
            key, value = next(iter(result.items()))
            if str(value) in str(character.get(key)):
                had.append(result)
        return defaultdict(list, {id(first): had})

    def roll(self, drawn: Drawn) -> Values:
        """Return a legal character, perhaps with `names` to choose from, and add to `drawn`."""
        for attempt in range(_TRIES):
            taken: Drawn = {}
            character: Values = {}
            for piece in self._pieces(self._start, drawn if attempt < _FRESH_TRIES else {}, taken):
                character = _joined(self._record, character, self._rolled(self._record, piece))
            self._add_scores(character)
            if not (fault := self._fault_in(character, is_picky=attempt < _PICKY_TRIES)):
                for table, results in taken.items():
                    drawn[table] += results
                return character
        message = f"these tables gave no legal character in {_TRIES} tries. In the last, {fault}"
        raise Place(self.file).fatal(message)

    def _pieces(self, results: Entries, avoided: Drawn, taken: Drawn) -> Iterator[Values]:
        """Yield each result, and after it those that its own tables give."""
        for result in results:
            yield result | {"tables": None}
            for table in result.get("tables", {}).values():
                taken[id(table)] = [self._draw(table, avoided.get(id(table), []))]
                yield from self._pieces(taken[id(table)], avoided, taken)

    def _draw(self, table: Entries, had: Entries) -> Values:
        """Draw what has not come yet, or else not lately. The `best` stats take turns."""
        recent = had if len(had) < len(table) else had[len(had) - len(table) // 2 :]
        used = set(map(id, recent))
        free = [each for each in table if id(each) not in used]
        turn = len({each.get("best") for each in table})
        last_best = [each.get("best") for each in had[:-turn:-1]]
        rounding = [each for each in free if each.get("best") not in last_best]
        return shuffled(rounding or free, self._random)[0]

    def _rolled(self, shape: Shape, value: Any) -> Any:
        """Roll the dice that stand for numbers, and spell each number and die in one way."""
        match shape:
            case Record(keys=keys):
                given = (key for key in value if value[key] and key in keys)
                return {key: self._rolled(keys[key].shape, value[key]) for key in given}
            case ListOf(entry):
                return [self._rolled(entry.record, each) for each in value]
            case OrDice() | OneDie() | Choice():
                read = shape.parse(value, "")
                return str(read.roll.rolled(self._random) if isinstance(read, Rolled) else read)
        return value

    def _add_scores(self, character: Values) -> None:
        assert self._game.scores
        given = character.get("stats", {})
        scores = self._game.scores(self._random, given)
        stats = scores.pop("stats")
        for key, pick in (("worst", min), ("best", max)):
            if (stat := character.pop(key, None)) in stats:
                other = pick(stats, key=stats.get)
                stats[stat], stats[other] = stats[other], stats[stat]
        character["stats"] = {stat: str((given | stats).get(stat)) for stat in self._game.stats}
        for key, score in scores.items():
            character.setdefault(key, str(score))

    def _fault_in(self, character: Values, *, is_picky: bool) -> str:
        report = Report()
        written = written_form(self._record, character | {"name": "Pregen", "names": ""})
        keys = node_from(written, Place(self.file))
        self._game.character.read(keys, "", report)
        for each in report.problems:
            # A warning about one entry is given at its line, and no other roll would end it.
            if each.severity == "error" or (is_picky and len(each.path) == 1):
                return each.message
        return ""


def _joined(record: Record, character: Values, piece: Values) -> Values:
    """Join lists and texts, and add up gold. For anything else, the later wins."""
    joined = character | piece
    for key in character.keys() & piece.keys():
        shape, old, new = record.keys[key].shape, character[key], piece[key]
        if isinstance(shape, Record):
            joined[key] = _joined(shape, old, new)
        elif isinstance(shape, ListOf):
            joined[key] = old + new
        elif isinstance(shape, LabelledValues):
            joined[key] = list({each["name"]: each for each in old + new}.values())
        elif key == "gold":
            joined[key] = str(int(old) + int(new))
        elif isinstance(shape, Text) and shape is not NAME and key != "names":
            starts_a_line = isinstance(shape, Prose) and len(new) > _SHORT_TEXT
            joined[key] = old + ("\n" if starts_a_line else " ") + new
    return joined
