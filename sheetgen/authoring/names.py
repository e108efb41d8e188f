"""Carry a new name through to all that uses the old one, in its own file and in others."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.batches import with_edits
from sheetgen.authoring.editing import Edit
from sheetgen.authoring.stored import Stored, as_typed, documents_of, record_with_game
from sheetgen.authoring.typed import AND
from sheetgen.core.files.finding import YAML
from sheetgen.core.problems import KeyPath, Place, Report, SheetgenError
from sheetgen.core.words import Values, fold, quoted, some_of
from sheetgen.games import names_of_a_hack
from sheetgen.reading.beside import beside
from sheetgen.reading.nodes import mapping_from
from sheetgen.records.shape import Validated


class InUse(Exception):
    """An edit would take away a name that something uses. The message is for the user."""


class Name(NamedTuple):
    sort: str  # The key of the list that has it, or one of a hack's sorts.
    text: str
    key: str = ""  # The key that a hack's name stands for.


@dataclass
class Renaming:
    """Follows up one edit of a document."""

    before: Stored
    after: Stored
    edit: Edit

    @cached_property
    def changes(self) -> list[tuple[Name, Name | None]]:
        """Pair each name that has gone with any that plainly takes its place."""
        is_removed = self.edit.action == "remove" and self._is_of_an_entry
        were, are = self._names(self.before), [] if is_removed else self._names(self.after)
        gone, come = _missing(were, are), _missing(are, were)
        pairs = []
        for old in gone:
            alike = [each for each in (*gone, *come) if each.sort == old.sort]
            is_renamed = len(alike) == 2 and alike[1] in come and self._is_sound(alike[1])
            pairs.append((old, alike[1] if is_renamed else None))
        return pairs

    def carry(self, texts: dict[Path, str], *, is_sure: bool) -> None:
        """Change `texts`: its file, and those that name it. Raise InUse or CannotSplice."""
        for old, new in self.changes:
            in_the_way = []
            for user in self._users(texts, is_sure):
                edits = list(self._edits(user, old, new or Name(old.sort, "")))
                can_follow = new or (is_sure and user.id == self.after.id)
                if edits and can_follow and user.path.suffix.lower() in YAML:
                    record = record_with_game(user.kind)
                    texts[user.path] = with_edits(texts[user.path], user.number, record, edits)
                elif any("types" not in each.path for each in edits):  # A spare type does no harm.
                    in_the_way.append(f"{user.title} in {user.path}")
            if in_the_way and not is_sure:
                raise InUse(f"{quoted(old.text)} is used by {some_of(in_the_way)}")

    @property
    def _is_of_an_entry(self) -> bool:
        return len(self.edit.path) == 2 and self.edit.path[0] in ("foes", "inventory")

    def _names(self, stored: Stored) -> list[Name]:
        """Return a hack's names, or those of the one foe or item that is edited."""
        values, path = as_typed(stored.kind, stored.values), self.edit.path
        if stored.kind.name == "hack":
            return [Name(*each) for each in names_of_a_hack(values) if each[1]]
        if len(path) < 2 or path[0] not in ("foes", "inventory"):
            return []
        if self._is_of_an_entry and self.edit.action != "remove":
            return []
        key, index = str(path[0]), int(path[1])
        entry = _read(stored, values | {key: values.get(key, [])[index : index + 1]})[key][0]
        own = _before_its_tags(entry) if key == "inventory" else entry["name"].value
        names = [Name(key, own), *(Name("attacks", each) for each in _attacks(entry))]
        return [each for each in names if each.text]

    def _is_sound(self, new: Name) -> bool:
        """Tell whether a name can be passed on. One that is taken would mean something else."""
        if new.key:
            return _read(self.after, self.after.values).value is not None
        return new.sort != "foes" or _foes_of(self.after).count(fold(new.text)) == 1

    def _users(self, texts: dict[Path, str], is_sure: bool) -> Iterator[Stored]:
        file, kind = self.after.path, self.after.kind.name
        key = {"foes": "bestiary", "hack": "game"}.get(kind, "")
        for path, text in list(texts.items()):
            try:
                documents = list(documents_of(path, text))
            except SheetgenError:
                if is_sure:
                    continue
                raise InUse(
                    f"{path} may use that name, and cannot be read until it is mended"
                ) from None
            for each in documents:
                named = beside(Place(path), each.values.get(key, ""))
                if named.resolve() == file.resolve() or (
                    each.id == self.after.id and kind != "hack"
                ):
                    yield each

    def _edits(self, user: Stored, old: Name, new: Name) -> Iterator[Edit]:
        values, was = as_typed(user.kind, user.values), fold(old.text)
        if old.key:
            yield from _of_a_hack(values, (), old, new)
        elif old.sort == "inventory":
            parry = fold(values.get("parry_with", "").partition("(")[0])
            items = _read(user, values)["inventory"].parts.values() if parry == was else ()
            if parry == was and was not in (fold(_before_its_tags(each)) for each in items):
                yield Edit("set" if new.text else "unset", ("parry_with",), new.text)
        elif old.sort == "foes" and was not in _foes_of(self.after):
            yield from _in_sets(values, was, new.text)
            for index, foe in enumerate(_foes_of(user)):
                if foe == was:
                    yield Edit("set", ("foes", index, "name"), new.text)
        elif old.sort == "attacks":
            yield from self._of_an_attack(user, values, was, new.text)

    def _of_an_attack(self, user: Stored, values: Values, was: str, new: str) -> Iterator[Edit]:
        index, foes = int(self.edit.path[1]), _foes_of(user)
        is_own = user.id == self.after.id
        if not (is_own or _foes_of(self.before)[index] in foes):
            return
        defined = _read(self.after, self.after.values)["foes"].parts.values()
        with_it = (fold(x["name"].value or "") for x in defined if was in map(fold, _attacks(x)))
        is_still_there = any(name in foes for name in with_it)
        if not is_still_there:
            yield from _in_sets(values, was, new)
        if new:
            yield from _in_types(values, (), was, new, is_still_there=is_still_there)
        if new and is_own:
            yield from _in_types(
                values["foes"][index], ("foes", index), was, new, is_still_there=False
            )


def _missing(names: list[Name], others: list[Name]) -> list[Name]:
    there = {(each.sort, each.text) for each in others}
    return [each for each in names if (each.sort, each.text) not in there]


def _read(stored: Stored, values: Values) -> Validated:
    keys = mapping_from(values, Place(stored.path)).without("game")
    return stored.kind.record.read(keys, "", Report())


def _before_its_tags(entry: Validated) -> str:
    """Return a name without a bracket that is still being typed."""
    return str(entry["name"].value or "").partition("(")[0].strip()


def _attacks(foe: Validated) -> list[str]:
    return list(filter(None, map(_before_its_tags, foe["attacks"].parts.values())))


def _foes_of(stored: Stored) -> list[str]:
    return [
        fold(foe.get("name", "")) for foe in as_typed(stored.kind, stored.values).get("foes", [])
    ]


def _in_sets(values: Values, was: str, new: str) -> Iterator[Edit]:
    sets = [line.split(AND) for line in values.get("together", "").split("\n")]
    if any(fold(name) == was for names in sets for name in names):
        renamed = ([new if fold(name) == was else name for name in names] for names in sets)
        text = "\n".join(AND.join(filter(None, names)) for names in renamed).strip()
        yield Edit("set" if text else "unset", ("together",), text)


def _in_types(
    holder: Values, path: KeyPath, was: str, new: str, *, is_still_there: bool
) -> Iterator[Edit]:
    types = holder.get("types", [])
    names = [fold(each["name"]) for each in types]
    if was in names and fold(new) not in names:
        index = names.index(was)
        if is_still_there:
            yield Edit("insert", (*path, "types", index), types[index] | {"name": new})
        else:
            yield Edit("set", (*path, "types", index, "name"), new)


def _of_a_hack(values: Any, path: KeyPath, old: Name, new: Name) -> Iterator[Edit]:
    """Find a hack's name as a key, and beside a number in a stat line or an item's name."""
    if isinstance(values, str) and len(path) > 1 and path[-1] in ("statline", "name"):
        word = re.escape(old.text)
        pattern = rf"(?i)(?<=[0-9]){word}\b|(?<=[0-9] ){word}\b|\b{word}(?=:? ?[0-9])"
        if (text := re.sub(pattern, lambda _: new.text, values)) != values:
            yield Edit("set", path, text)
    elif not isinstance(values, str):
        # A word of Cairn's may be a key of any entry. The hack's own keys have their places.
        is_its_place = old.sort == old.key or not path or path[-1] in ("stats", "current")
        for key, value in values.items() if isinstance(values, dict) else enumerate(values):
            if key == old.key and is_its_place:
                yield Edit("rekey", (*path, key), new.key)
            else:
                yield from _of_a_hack(value, (*path, key), old, new)
