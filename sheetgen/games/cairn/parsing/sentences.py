"""Find where an item's name may end, and where each sentence after it does."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from sheetgen.core.words import mask_brackets

# After a very short word, a full stop is more often an abbreviation's: `St. Sedge`, `10 ft. pole`.
_STOP = r"(?:(?<=[^\W\d_]{3})(?<!Mrs)|(?<=[0-9)*_\"”’%]))[.!?][*_\"”’]{0,4}\s+(?![a-z])"
_NAME_END = re.compile(rf"{_STOP}|:[*_]{{0,3}}\s+|\s[-–—]\s+|(?<=[^\s,:]\*\*)\s+(?=[^\s(–—-])")
_SENTENCE_END = re.compile(_STOP)
_MOST_TRIED = 3
_LONGEST_NAME = 7  # In words.


def name_ends(text: str) -> Iterator[tuple[str, str]]:
    """Yield what is before and after each full stop, colon or dash, or the end of a bold lead.

    >>> list(name_ends("St. Ola's bell (cracked: old), 1 use. It rings."))
    [("St. Ola's bell (cracked: old), 1 use", 'It rings.')]
    """
    for found in islice(_NAME_END.finditer(mask_brackets(text)), _MOST_TRIED):
        head, tail = text[: found.start()], text[found.end() :]
        is_of_a_later_bold = head.endswith("**") and not head.startswith("**")
        is_inside_bold = text.startswith("**") and text[: found.end()].count("**") == 1
        is_marked_otherwise = is_of_a_later_bold or (is_inside_bold and "**" in tail)
        if any(map(str.isalpha, head)) and tail.strip() and not is_marked_otherwise:
            yield head, tail


def is_a_sentence(text: str) -> bool:
    """Tell whether it has a full stop, or else is too long to be part of a name."""
    words = text.count(" ") + 1
    return words > _LONGEST_NAME or (has_a_stop(text) and words > 1)


def has_a_stop(text: str) -> bool:
    return text.rstrip('*_"”’)').endswith((".", "!", "?"))


def sentences(text: str) -> list[str]:
    """Split a text into sentences. Each keeps the space after it, so that they add up to it."""
    ends = [found.end() for found in _SENTENCE_END.finditer(mask_brackets(text))]
    return [text[start:end] for start, end in pairwise([0, *ends, len(text)]) if start < end]
