"""An excerpt is one document's own lines of a file. They are found even where syntax is broken."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sheetgen.reading.text import tidy

_SEPARATOR = re.compile(r"(?m)^---[ \t]*(?:#.*)?(?:\r?\n|\Z)")
_CONTENT = re.compile(r"(?m)^([ \t]*)[^#\s].*")
_COMMENTS = r"(?:[ \t]*#.*\n)*"


class Excerpt(NamedTuple):
    above: str
    own: str
    below: str

    @property
    def whole(self) -> str:
        return self.above + self.own + self.below

    @property
    def lines(self) -> range:
        """These are the numbers of its lines in the file."""
        first = tidy(self.above).count("\n") + 1
        return range(first, first + tidy(self.own).count("\n") + (not self.below))

    def holding(self, own: str) -> "Excerpt":
        """What follows it has to start on a line of its own."""
        is_open = self.below and own and not own.endswith("\n")
        return self._replace(own=own + "\n" if is_open else own)

    def cut_out(self) -> str:
        """Return the file without it, and without the line that set it apart."""
        if found := _SEPARATOR.match(self.below):
            is_a_whole_part = not self.above or _ends_with_a_separator(self.above)
            return self.above + self.below[found.end() * bool(is_a_whole_part) :]
        found = None if self.below else _ends_with_a_separator(self.above)
        return self.above[: found.start() if found else None] + self.below


def spans(text: str) -> Iterator[tuple[int, int]]:
    """A file's documents stand between lines of `---`, or are the entries of a list.

    >>> text = "name: A\\n---\\n- name: B\\n# Dead\\n- name: C"
    >>> [text[start:end] for start, end in spans(text)]
    ['name: A\\n', '- name: B\\n', '# Dead\\n- name: C']
    """
    edges = [0, *(at for found in _SEPARATOR.finditer(text) for at in found.span()), len(text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if first := _CONTENT.search(text, start, end):
            dash = re.compile(rf"(?m)^{_COMMENTS}{first[1]}-\s")
            is_a_list = dash.match(text, first.start())
            later = dash.finditer(text, first.end(), end) if is_a_list else ()
            yield from pairwise([start, *(found.start() for found in later), end])


def excerpt_at(text: str, start: int, end: int) -> Excerpt:
    return Excerpt(text[:start], text[start:end], text[end:])


def _ends_with_a_separator(text: str) -> re.Match[str] | None:
    return _SEPARATOR.fullmatch(text, text.rfind("\n", 0, -1) + 1)
