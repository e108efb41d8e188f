"""This decides what a file should hold after an update: the new values, and all that was added."""

import re
from collections import defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import chain, count
from typing import Any

from sheetgen.core.words import fold
from sheetgen.documents.kind import Kind
from sheetgen.games.cairn.parsing import vocabulary_of
from sheetgen.importing.cairn_updates import with_types_of

_NOTES = ("note", "notes")
_SENTENCE = re.compile(r"\s*[^\n]+?(?:[.!?](?=\s)|(?=\n)|\Z)")


def name_of(entry: Any) -> str:
    """An entry of a list has this name, in its long form or a short one."""
    if isinstance(entry, dict):
        return name_of(entry[_own_key(entry, "name")] if _has(entry, "name") else [*entry, ""][0])
    return entry if isinstance(entry, str) else ""


def written(data: Any) -> Any:
    """Leave out the keys that have no value."""
    if isinstance(data, dict):
        inner = {key: written(value) for key, value in data.items()}
        return {key: value for key, value in inner.items() if value}
    return list(map(written, data)) if isinstance(data, list) else data


def merger_for(kind: Kind) -> "Merger":
    return Merger(kind.game.terms, keeps_other_entries=kind.is_cut_up)


@dataclass
class Merger:
    terms: Any  # Only Cairn and its hacks have stat lines and attacks to import.
    # A GM adds to a book's foes and notes. But what has gone from an export has left the character.
    keeps_other_entries: bool

    def merged(self, old: Any, new: Any, key: str = "") -> Any:
        match old, new:
            case dict(), dict():
                return self._mapping(old, new)
            case list(), list():
                return self._list(old, new, key)
            case str(), str() if key in ("statline", "attacks"):
                return with_types_of(vocabulary_of(self.terms), old, new)
            case str(), str() if key in _NOTES and self.keeps_other_entries:
                return _with_additions(old, new)
            case dict(), str() if key:
                return old  # Someone has written it out, to add keys to it.
        return written(new)

    def _mapping(self, old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
        result = dict(old)
        for key, value in new.items():
            own = _own_key(old, key)
            if key == "statline" and _is_written_out(old, value):
                continue
            if own in old and value is None:
                del result[own]
            elif own in old and value != "":
                result[own] = self.merged(old[own], value, key)
            elif written(value):
                result[own] = written(value)
        return {key: value for key, value in result.items() if value or value == old.get(key)}

    def _list(self, old: list[Any], new: list[Any], key: str) -> list[Any]:
        partners = self._partners(old, new)
        kept = [
            self._entry(entry, new[partners[at]], key) if at in partners else entry
            for at, entry in enumerate(old)
            if at in partners or self.keeps_other_entries
        ]
        matched = set(partners.values())
        added = [written(entry) for at, entry in enumerate(new) if at not in matched]
        return kept + (_with_free_names(added, kept) if key == "foes" else added)

    def _entry(self, old: Any, new: Any, key: str) -> Any:
        if not isinstance(new, dict):
            return self.merged(old, new, key)
        if isinstance(old, dict) and _has(old, "name"):
            return self.merged(old, new | {"name": name_of(old)})
        is_only_its_name = old == name_of(new) and len(written(new)) == 1
        return old if self.keeps_other_entries or is_only_its_name else written(new)

    def _partners(self, old: list[Any], new: list[Any]) -> dict[int, int]:
        """Pair the entries, by index. A foe that has been renamed is known by its stat line."""
        partners: dict[int, int] = {}
        for mark in (_name_and_scores, _whole_name, _bare_name, _scores):
            waiting = defaultdict(list)
            for at, entry in enumerate(old):
                if at not in partners and mark(entry):
                    waiting[mark(entry)].append(at)
            matched = set(partners.values())
            for at, entry in enumerate(new):
                if at not in matched and waiting[mark(entry)]:
                    partners[waiting[mark(entry)].pop(0)] = at
        return partners


def _with_additions(old: str, new: str) -> str:
    """Sentences at the end of `old` that nothing in `new` replaces are someone's own."""
    if new in old:
        return old
    was, now = _SENTENCE.findall(old), _SENTENCE.findall(new)
    steps = SequenceMatcher(None, [*map(str.strip, was)], [*map(str.strip, now)]).get_opcodes()
    _, start, end, new_start, new_end = steps[-1]
    first_own = start + new_end - new_start
    return new + "".join(was[first_own:end]) if first_own else new


def _with_free_names(added: list[Any], kept: list[Any]) -> list[Any]:
    """A foe that is there keeps its name, since encounters may use it."""
    taken = set(map(_whole_name, kept))
    for foe in added:
        names = chain([foe["name"]], (f"{foe['name']} ({number})" for number in count(2)))
        foe["name"] = next(name for name in names if fold(name) not in taken)
        taken.add(_whole_name(foe))
    return added


def _name_and_scores(entry: Any) -> str:
    """What is in brackets after a name may change, when a book gains another foe of that name."""
    return _scores(entry) and fold(name_of(entry).partition("(")[0]) + _scores(entry)


def _whole_name(entry: Any) -> str:
    return fold(name_of(entry))


def _bare_name(entry: Any) -> str:
    """The short form of an item or an attack has tags after its name."""
    is_a_foe = isinstance(entry, dict) and _has(entry, "statline")
    return "" if is_a_foe else fold(name_of(entry).partition("(")[0].partition(",")[0])


def _scores(entry: Any) -> str:
    """This is a stat line up to its first bracket, since types are added inside those."""
    line = entry.get(_own_key(entry, "statline")) if isinstance(entry, dict) else None
    return fold(line.partition("(")[0]) if isinstance(line, str) else ""


def _is_written_out(foe: dict[str, Any], statline: str) -> bool:
    """Where its attacks have become keys, a new stat line would give it each of them twice."""
    attacks = foe.get(_own_key(foe, "attacks")) or []
    names = map(_bare_name, attacks if isinstance(attacks, list) else [attacks])
    has_only_keys = not _has(foe, "statline") and _has(foe, "hp")
    return has_only_keys or any(name and name in fold(statline) for name in names)


def _own_key(mapping: dict[str, Any], key: str) -> str:
    """Return `key` as this mapping spells it."""
    spellings = _NOTES if key in _NOTES and not set(_NOTES) <= mapping.keys() else (key,)
    return next((own for own in mapping if fold(own) in spellings), key)


def _has(mapping: dict[str, Any], key: str) -> bool:
    return _own_key(mapping, key) in mapping
