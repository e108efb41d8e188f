"""This makes a YAML text hold other data, and changes no more of the text than it must."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from sheetgen.authoring.splicing import changes
from sheetgen.authoring.splicing.source import Data, Part, Source

_Way = tuple[int, ...]  # These indexes lead from the roots down through the children.


def data_of(part: Part) -> Data:
    if part.sort == "mapping":
        return {key.text: data_of(value) for key, value in part.entries}
    if part.sort == "list":
        return list(map(data_of, part.children))
    return f"*{part.text}" if part.sort == "alias" else part.text.strip()


def rewritten(source: Source, document: Part, data: Data, name_of: Callable[[Any], str]) -> Source:
    """The entries of a list are told apart by `name_of`. It may raise CannotSplice."""
    rewriter = _Rewriter(source, name_of)
    rewriter.rewrite(_way_to(document, source), data_of(document), data)
    return rewriter.source


def _way_to(document: Part, source: Source) -> _Way:
    """A document is a root, or an entry of a root that is a list."""
    for at, root in enumerate(source.roots):
        for index, part in enumerate([root, *root.children], -1):
            if part is document:
                return (at,) if part is root else (at, index)
    raise changes.CannotSplice


@dataclass
class _Rewriter:
    """It works from the end of each collection, so that the way to what comes before holds."""

    source: Source
    name_of: Callable[[Any], str]

    def rewrite(self, way: _Way, old: Data, new: Data) -> None:
        if old == new:
            return
        if old and new and isinstance(old, dict) and isinstance(new, dict):
            self._mapping(way, old, new)
        elif old and new and isinstance(old, list) and isinstance(new, list):
            self._list(way, old, new)
        else:
            self.source = changes.replace(self.source, self._at(way), new)

    def _mapping(self, way: _Way, old: dict[str, Data], new: dict[str, Data]) -> None:
        keys = [key.text for key, _ in self._at(way).entries]
        for key in (key for key in new if key not in old):
            holder = self._at(way)
            self.source = changes.insert(self.source, holder, len(holder.entries), new[key], key)
        for index, key in reversed(list(enumerate(keys))):
            if key in new:
                self.rewrite((*way, 2 * index + 1), old[key], new[key])
            else:
                self.source = changes.remove(self.source, self._at(way), index)

    def _list(self, way: _Way, old: list[Data], new: list[Data]) -> None:
        was, now = ([*map(self.name_of, each)] for each in (old, new))
        steps = SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
        for _, start, end, new_start, new_end in reversed(steps):
            shared = min(end - start, new_end - new_start)
            if added := new[new_start + shared : new_end]:
                self.source = changes.extend(self.source, self._at(way), end, added)
            for index in reversed(range(start + shared, end)):
                self.source = changes.remove(self.source, self._at(way), index)
            for offset in reversed(range(shared)):
                self.rewrite((*way, start + offset), old[start + offset], new[new_start + offset])

    def _at(self, way: _Way) -> Part:
        part = self.source.roots[way[0]]
        for index in way[1:]:
            part = part.children[index]
        return part
