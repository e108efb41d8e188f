"""Merge three ways: what a source said last time, what it says now, and what the file has.

A value that only the source has changed is taken. One that the user has changed stays, and if the
source has changed it too, that is a conflict.
"""

import textwrap
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from sheetgen.authoring.editing import Edit
from sheetgen.core.problems import KeyPath
from sheetgen.core.words import Entries, Names, Values, fold

T = TypeVar("T")
_LONGEST_LIST = 600  # In letters, as a message shows it.


class Difference(NamedTuple):
    """Holds one change of the source's, with the `edit` that would make it in the file."""

    way: Names  # A path that has names in place of indexes.
    ours: Any
    theirs: Any
    edit: Edit
    is_conflict: bool = False
    # Only a played sheet has these. If a value is refused, its fields are tried again next time.
    field_ids: Sequence[str] = ()
    first: Sequence[Edit] = ()  # These prepare for its own edit.

    @property
    def where(self) -> str:
        is_labelled = self.edit.path[:1] in (("types",), ("details",))  # Its value needs no name.
        return ", ".join(self.way[:2] if is_labelled else self.way).replace("_", " ")

    def as_made(self) -> str:
        if not self.theirs:
            return f"{self.where}: removed"
        if self.ours:
            return f"{self.where}: from {in_words(self.ours)} to {in_words(self.theirs)}"
        if self.edit.action == "insert":
            return f"{self.where}: new"
        return f"{self.where}: new, {in_words(self.theirs)}"

    def as_kept(self) -> str:
        ours, theirs = in_words(self.ours), in_words(self.theirs)
        if not self.theirs:
            return f"{self.where}: yours stays, though the source no longer has it"
        if not self.ours:
            return f"{self.where}: stays out, though the source now has {theirs}"
        return f"{self.where}: yours stays, {ours}; the source has {theirs}"


def in_words(value: Any) -> str:
    """Write typed values on one line."""
    if isinstance(value, list):
        return textwrap.shorten("; ".join(map(in_words, value)), _LONGEST_LIST)
    if isinstance(value, dict):
        given = {key: in_words(each) for key, each in value.items() if each}
        return ", ".join(text if key == "name" else f"{key} {text}" for key, text in given.items())
    return " ".join(str(value or "nothing").split())


def paired(
    firsts: Sequence[T],
    seconds: Sequence[T],
    marks: Sequence[Callable[[T], Hashable]],
    unique: Collection[object] = (),
) -> dict[int, int]:
    """Pair by index the things that share a mark, trying each of the `marks` on those left.

    Several of one mark are paired in order, unless it is one that has to be `unique`.
    """
    pairs: dict[int, int] = {}
    for mark in marks:
        alike: dict[Hashable, tuple[list[int], ...]] = defaultdict(lambda: ([], []))
        for side, (things, taken) in enumerate([(firsts, pairs), (seconds, set(pairs.values()))]):
            for index, thing in enumerate(things):
                if index not in taken and mark(thing):
                    alike[mark(thing)][side].append(index)
        for left, right in alike.values():
            if mark not in unique or len(left + right) == 2:
                pairs.update(zip(left, right, strict=False))
    return pairs


def whole_name(entry: Values) -> str:
    return fold(entry.get("name", ""))


def name_before_tags(entry: Values) -> str:
    return fold(entry.get("name", "").partition("(")[0].partition(",")[0])


def undo_moves(base: Values, ours: Values, theirs: Values) -> None:
    """Put back in `theirs` each item that it has moved, and that the user has changed or deleted.

    In its new list it would count as new, and so return or double.
    """
    was, has, now = map(_inventories, (base, ours, theirs))
    for holder, items in now.items():
        for item in _lacking(was[holder], items):
            for earlier in list(was):
                gone = _lacking(now.get(earlier, []), was[earlier])
                touched = [each for each in gone if each not in has[earlier]]
                if item in items and not _lacking(touched, [item]):
                    items.remove(item)
                    now.get(earlier, []).append(item)


def _inventories(character: Values) -> dict[str, Entries]:
    holders = [each for key in ("containers", "pets") for each in character.get(key, [])]
    lists = {whole_name(each): each.setdefault("inventory", []) for each in holders}
    return defaultdict(list, lists | {"": character.setdefault("inventory", [])})


def _lacking(items: Entries, wanted: Entries) -> Entries:
    return [each for each in wanted if name_before_tags(each) not in map(name_before_tags, items)]


@dataclass
class Merge:
    """Finds the differences between typed values. An entry of a list is known by its `names`."""

    names: Sequence[Callable[[Values], str]] = (whole_name,)
    # Without this, even what the file lacks is a conflict. That is for what the user wrote
    # themselves, of which the source has a version too.
    may_add: bool = True

    def differences(
        self, base: Any, ours: Any, theirs: Any, way: Names = (), path: KeyPath = ()
    ) -> Iterator[Difference]:
        base, ours, theirs = base or None, ours or None, theirs or None
        if theirs in (base, ours):
            return
        sort = type(theirs or ours)
        # The results of a random table have no names to be paired by.
        is_a_table = sort is list and "tables" in way
        is_whole = sort is str or is_a_table or (base == ours and None in (ours, theirs))
        if is_whole or not all(isinstance(each, sort) for each in (base, ours) if each):
            edit = Edit("set", path, theirs) if theirs else Edit("unset", path, sort())
            is_conflict = ours != base or not (base or self.may_add)
            yield Difference(way, ours, theirs, edit, is_conflict)
        elif sort is list:
            yield from self.of_lists(base or [], ours or [], theirs or [], way, path)
        else:
            base, ours, theirs = base or {}, ours or {}, theirs or {}
            for key in theirs | base:
                values = base.get(key), ours.get(key), theirs.get(key)
                yield from self.differences(*values, (*way, key), (*path, key))

    def of_lists(
        self,
        base: Entries,
        ours: Entries,
        theirs: Entries,
        way: Names,
        path: KeyPath,
    ) -> Iterator[Difference]:
        ours_of_base = paired(base, ours, self.names)
        base_of_theirs = paired(theirs, base, self.names)
        # Both may have added an entry of one name.
        known = set(ours_of_base.values())
        ours_alone = [{} if at in known else entry for at, entry in enumerate(ours)]
        theirs_alone = [{} if at in base_of_theirs else entry for at, entry in enumerate(theirs)]
        twins = paired(theirs_alone, ours_alone, self.names)
        position = 0  # A new entry goes after the one that it follows in the source.
        for index, entry in enumerate(theirs):
            origin = base_of_theirs.get(index)
            was = None if origin is None else base[origin]
            at = twins.get(index) if origin is None else ours_of_base.get(origin)
            here = (*way, entry["name"])
            if at is not None:
                merge = self if was else Merge(self.names, may_add=False)
                yield from merge.differences(was, ours[at], entry, here, (*path, at))
                position = at + 1
            elif entry != was:
                edit = Edit("insert", (*path, position), entry)
                yield Difference(here, None, entry, edit, bool(was) or not self.may_add)
        still_there = set(base_of_theirs.values())
        for origin, at in ours_of_base.items():
            if origin not in still_there:
                here, edit = (*way, base[origin]["name"]), Edit("remove", (*path, at))
                yield Difference(here, ours[at], None, edit, ours[at] != base[origin])
