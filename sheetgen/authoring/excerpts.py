"""Find each document's own lines in a file, even where the syntax is broken."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sheetgen.reading.text import tidy

_SEPARATOR = re.compile(r"(?m)^---[ \t]*(?:#.*)?(?:\r?\n|\Z)")
_CONTENT = re.compile(r"(?m)^([ \t]*)[^#\s].*")
_COMMENTS = r"(?:[ \t]*#.*\n)*"


class Excerpt(NamedTuple):
    """An excerpt is one document's own lines of a file, with the text around them."""

    above: str
    own: str
    below: str

    @property
    def whole(self) -> str:
        return self.above + self.own + self.below

    @property
    def lines(self) -> range:
        """Return the numbers of its lines in the file."""
        first = tidy(self.above).count("\n") + 1
        last = first + tidy(self.own).count("\n")
        # The line after its last line end is the next document's, if there is one.
        return range(first, last if self.below else last + 1)

    def holding(self, own: str) -> "Excerpt":
        """Return it with other text, ended so that what follows starts on a line of its own."""
        if self.below and own and not own.endswith("\n"):
            own += "\n"
        return self._replace(own=own)

    def cut_out(self) -> str:
        """Return the file without it, and without the line that set it apart."""
        last_line = self.above.rfind("\n", 0, -1) + 1
        separator_above = _SEPARATOR.fullmatch(self.above, last_line)
        separator_below = _SEPARATOR.match(self.below)
        if separator_below and (separator_above or not self.above):
            return self.above + self.below[separator_below.end() :]
        if separator_above and not self.below:
            return self.above[:last_line]
        return self.above + self.below


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield where each document starts and ends: between lines of `---`, or as a list's entry.

    >>> text = "name: A\\n---\\n- name: B\\n# Dead\\n- name: C"
    >>> [text[start:end] for start, end in spans(text)]
    ['name: A\\n', '- name: B\\n', '# Dead\\n- name: C']
    """
    edges = [0, *(at for found in _SEPARATOR.finditer(text) for at in found.span()), len(text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if first := _CONTENT.search(text, start, end):
            dash = re.compile(rf"(?m)^{_COMMENTS}{first[1]}-\s")
            starts = [start]
            if dash.match(text, first.start()):
                starts += [found.start() for found in dash.finditer(text, first.end(), end)]
            yield from pairwise([*starts, end])


def excerpt_at(text: str, start: int, end: int) -> Excerpt:
    return Excerpt(text[:start], text[start:end], text[end:])
