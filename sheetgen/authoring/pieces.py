"""Cut a file into its documents, and carry a change over to a file where others have changed.

This goes by lines of `---` and by a list's dashes, so it also works where the syntax is broken.
"""

import re
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

_SEPARATOR = re.compile(r"(?m)^---[ \t]*(?:#.*)?(?:\r?\n|\Z)")
_CONTENT = re.compile(r"(?m)^([ \t]*)[^#\s].*")
_COMMENTS = r"(?:[ \t]*#.*\n)*"


class Piece(NamedTuple):
    lead: str  # What stands between it and the document above.
    own: str


def pieces(text: str) -> list[Piece]:
    """Return each document's own lines. A text with no document is one piece.

    >>> [each.own for each in pieces("name: A\\n---\\n- name: B\\n# Dead\\n- name: C")]
    ['name: A\\n', '- name: B\\n', '# Dead\\n- name: C']
    """
    edges = [0, *(at for found in _SEPARATOR.finditer(text) for at in found.span()), len(text)]
    spans: list[tuple[int, int]] = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if first := _CONTENT.search(text, start, end):
            dash = re.compile(rf"(?m)^{_COMMENTS}{first[1]}-\s")
            starts = [start]
            if dash.match(text, first.start()):
                starts += [found.start() for found in dash.finditer(text, first.end(), end)]
            spans += pairwise([*starts, end])
    spans[-1:] = [(spans[-1][0] if spans else 0, len(text))]
    return [
        Piece(text[above:at], text[at:end]) for (_, above), (at, end) in pairwise([(0, 0), *spans])
    ]


def joined(parts: list[Piece]) -> str:
    text, was_an_entry = "", False
    for lead, own in parts:
        first = _CONTENT.search(own)
        is_an_entry = bool(first and re.match(r"\s*-\s", first[0]))
        if not text:
            text = "" if _SEPARATOR.fullmatch(lead) else lead
        else:
            text += "" if text.endswith("\n") else "\n"
            text += (
                lead
                if _SEPARATOR.search(lead) or (is_an_entry and was_an_entry)
                else f"---\n{lead}"
            )
        text, was_an_entry = text + own, is_an_entry
    return text


def carried_over(before: str, after: str, now: str, only: int | None = None) -> str | None:
    """Make the change from `before` to `after` in `now`, or `only` that of one of its documents.

    Return None if a document that it changes is no longer as it was.
    """
    old, new, present = map(pieces, (before, after, now))
    if now == before and (only is None or len(old) == 1):
        return after
    places = {
        i + at: j + at
        for i, j, size in _matcher(old, present).get_matching_blocks()
        for at in range(size)
    }
    for was, becomes in reversed(changed(old, new)):
        if only is not None and [places.get(at) for at in was] != [only]:
            continue
        if not places.keys() >= set(was):
            return None
        # What is new comes back above its old neighbor, or else below the nearest that is there.
        below = max((places[at] + 1 for at in places if at < was.start), default=0)
        position = places.get(was.start, len(present) if was.start == len(old) else below)
        for at in reversed(was):
            del present[position := places[at]]
        present[position:position] = new[becomes.start : becomes.stop]
    return joined(present)


def changed(old: list[Piece], new: list[Piece]) -> list[tuple[range, range]]:
    """Pair each run of documents with what it has become, one by one where that is plain."""
    pairs = []
    for tag, *edges in _matcher(old, new).get_opcodes():
        was, becomes = range(*edges[:2]), range(*edges[2:])
        if tag == "replace" and len(was) == len(becomes):
            pairs += [(range(i, i + 1), range(j, j + 1)) for i, j in zip(was, becomes, strict=True)]
        elif tag != "equal":
            pairs.append((was, becomes))
    return pairs


def _matcher(old: list[Piece], new: list[Piece]) -> SequenceMatcher[str]:
    # The last one may lack its line end.
    first, second = ([each.own.removesuffix("\n") for each in parts] for parts in (old, new))
    return SequenceMatcher(None, first, second, autojunk=False)
