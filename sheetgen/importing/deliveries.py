"""Find the file that a draft belongs in, and work out what that should then hold."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.authoring.stored import Stored, as_typed, documents_of, edited_text
from sheetgen.core.files.ledger import Delivery, Ledger
from sheetgen.core.words import Values, fold
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.games.base import BaseCharacter
from sheetgen.importing.drafts import Draft, with_types
from sheetgen.importing.folder import WorkingFolder
from sheetgen.importing.merging import Difference, Merge, name_before_tags, undo_moves, whole_name
from sheetgen.importing.origins import entries_by_name, key_of, with_earlier_numbers
from sheetgen.importing.results import Choices, Result, Tick
from sheetgen.records.record import keys_of

_NAMES = {"name", "player"}
_OF_EVERY_GAME = keys_of(BaseCharacter)


def file_of(
    delivery: Delivery, ledger: Ledger, folder: WorkingFolder, strays: Sequence[Stored]
) -> Stored | None:
    """Find what an earlier import wrote: in its file, or among the `strays` if it was moved."""
    if not delivery.file:
        return None
    in_file = folder.documents(ledger.folder / delivery.file)
    own = [each for each in in_file if each.kind.name == delivery.kind]
    if len(own) != 1:
        own = list(
            {each.id: each for each in (*own, *strays) if _is_still(each, delivery)}.values()
        )
    return own[0] if len(own) == 1 else None


def _is_still(stored: Stored, delivery: Delivery) -> bool:
    values = all_values(delivery)
    if stored.kind.name != delivery.kind:
        return False
    if not stored.kind.has_entries:
        differing = {key for key in values if stored.values.get(key) != values[key]}
        names = differing & _NAMES
        # One of its two names may have been mended, and little else.
        return not names or (len(differing) < 3 and names < values.keys() & _NAMES)
    was, now = (entries_by_name(delivery.kind, each) for each in (values, stored.values))
    return 2 * len(was.keys() & now.keys()) > len(was)


def is_from(stored: Stored, draft: Draft) -> bool:
    """Tell whether a file that no record has is the draft's, as release 1.2 would have left it."""
    if stored.kind.has_entries:
        return stored.kind == draft.kind and stored.path.stem == draft.stem
    if stored.kind.name != draft.kind.name:
        return False
    has_its_stem = bool(re.fullmatch(rf"{re.escape(draft.stem)}(-[0-9]+)?", stored.path.stem))
    names = _NAMES & draft.values.keys()
    agreeing = [key for key in names if fold(stored.values.get(key, "")) == fold(draft.values[key])]
    return has_its_stem + len(agreeing) > 1


def all_values(delivery: Delivery) -> Values:
    """Return what a delivery's file would hold: its values, with any pregen."""
    pregen = delivery.pregen or {}
    first = {key: value for key, value in pregen.items() if key in ("game", "name")}
    return first | delivery.values | pregen


@dataclass
class Placing:
    """Sets one draft against the folder. `now` becomes its new record."""

    id: str
    draft: Draft
    now: Delivery
    earlier: Delivery  # It has no values if the draft is new.
    stored: Stored | None
    ledger: Ledger
    folder: WorkingFolder
    choices: Choices

    def __post_init__(self) -> None:
        kind = self.now.kind
        self._base = all_values(self.earlier)
        # These are the entries that the source last brought, and those that the file has.
        self._brought = entries_by_name(kind, self._base)
        self._there = entries_by_name(kind, self.stored.values) if self.stored else {}
        self._known = {*self._brought, *self.earlier.deleted}
        if self._base:
            self.now.values = with_earlier_numbers(self.now, self.earlier)

    def place(self) -> Result:
        """Put the draft in the working folder, and make `now` what the record is to have of it."""
        theirs = all_values(self.now)
        result = Result(self.id, self.draft.kind, theirs, None, "same", ticks=self._ticks(theirs))
        if self.stored:
            result.path, result.values = self.stored.path, self.stored.values
            self._update(self.stored, theirs, result)
        elif any(tick.is_on for tick in result.ticks.values()):
            self._create(theirs, result)
        else:
            result.state = "left out"
            result.has_changed_meanwhile = self._base not in ({}, theirs)
        # Without --update, the record does not move past what was written.
        if not self.choices.update and (self.stored or self._base) and result.state != "new":
            self.now = self.earlier
        else:
            self._record(result)
        return result

    def _ticks(self, theirs: Values) -> dict[str, Tick]:
        """Tick what is in the file and what is new, unless the user has chosen otherwise."""
        is_deleted = self._base and not self.stored
        ticks = {}
        for name, entry in entries_by_name(self.now.kind, theirs).items():
            is_new = not (name in self._known or is_deleted)
            is_wanted = (name in self._there or is_new) and name not in self.earlier.unticked
            id = f"{self.id} {name}"
            ticks[name] = Tick(id, entry, self.choices.ticks.get(id, is_wanted))
        return ticks

    def _create(self, theirs: Values, result: Result) -> None:
        kind = self.draft.kind
        if kind.has_entries:
            ticked = [each for each in theirs[kind.name] if result.ticks[key_of(each)].is_on]
            result.values = with_types(kind, theirs | {kind.name: ticked})
        # A file that comes back gets its old name, if that is free.
        result.path = self.ledger.folder / self.earlier.file
        if not self.earlier.file or result.path.exists():
            result.path = self.folder.free_path(self.ledger.folder, self.draft.stem)
        result.state = "pregen" if self.draft.needs_a_pregen else "new"
        if self.draft.answer:
            result.tables = [theirs.get("table", "")]
        self.folder.put(result.path, as_a_file(result.values))

    def _update(self, stored: Stored, theirs: Values, result: Result) -> None:
        old = self.folder.text(stored.path)
        text, after = old, stored
        for base, target in self._steps(stored, theirs, result):
            if made := result.sort_out(self._differences(after, base, target), self.choices):
                result.made += made
                text = edited_text(after, text, [each.edit for each in made])
                documents = documents_of(stored.path, text)
                after = next(each for each in documents if each.number == stored.number)
        if old == as_a_file(self._base) and all(tick.is_on for tick in result.ticks.values()):
            text = as_a_file(theirs)  # Nobody has touched it, so it follows the source's order too.
        if text == old:
            return
        result.state = "changed"
        result.values = after.values
        if self.choices.update:
            self.folder.put(stored.path, text)
            if self.draft.answer:
                result.tables = [each.values.get("table", "") for each in (stored, after)]

    def _steps(self, stored: Stored, theirs: Values, result: Result) -> list[tuple[Values, Values]]:
        """Return each pair of what the source said and says. A change of game takes two."""
        base, kind = self._base, self.draft.kind
        if kind.has_entries:
            # What is ticked and is not in the file comes back, as if it were new.
            back = {name for name, tick in result.ticks.items() if tick.is_on} - self._there.keys()
            staying = [each for each in base.get(kind.name, []) if key_of(each) not in back]
            return [(base | {kind.name: staying}, theirs)]
        if stored.values["game"] == theirs["game"]:
            return [(base, theirs)]
        seat = _seat(theirs)
        if stored.values["game"] == base.get("game") and "name" in base:
            # The old character goes by its game's keys, and the new one comes by its own.
            seat["game"] = theirs["game"]
            return [(base, seat), (seat, theirs)]
        return [(_seat(base), seat)]

    def _differences(self, stored: Stored, base: Values, theirs: Values) -> Iterator[Difference]:
        base, ours, theirs = (as_typed(stored.kind, each) for each in (base, stored.values, theirs))
        merge = Merge()
        if isinstance(stored.kind, CharacterKind):
            undo_moves(base, ours, theirs)
            # With no record of its character, a file may well hold another.
            is_the_same = "name" in self._base or whole_name(theirs) in ("", whole_name(ours))
            merge = Merge((whole_name, name_before_tags), may_add=is_the_same)
        return merge.differences(base, ours, theirs)

    def _record(self, result: Result) -> None:
        """Complete the new record. What is in the file but unticked stays as it was last taken."""
        now, earlier = self.now, self.earlier
        now.file = self.ledger.name_for(result.path) if result.path else earlier.file
        now.deleted = sorted(self._known - self._there.keys() - result.ticks.keys())
        now.unticked = [
            name for name, tick in result.ticks.items() if not tick.is_on and name in self._there
        ]
        held = {name: self._brought[name] for name in now.unticked if name in self._brought}
        if held and not self.draft.kind.has_entries:
            now.values, now.pregen = earlier.values, earlier.pregen
        elif held:
            entries = [held.get(key_of(each), each) for each in now.values[now.kind]]
            now.values = now.values | {now.kind: entries}


def _seat(values: Values) -> Values:
    return {key: value for key, value in values.items() if key in _OF_EVERY_GAME}
