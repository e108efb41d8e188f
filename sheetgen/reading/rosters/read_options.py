"""Let the user say how to read a roster, where that cannot be told from the file."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from sheetgen.core.options import option, values_for
from sheetgen.core.words import Names, Texts, Values, plain, quoted, suggest
from sheetgen.reading.rosters.columns import RosterFormat


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """Holds the options for every roster of a run."""

    column: Names = option(
        "texts",
        "Read that roster column as that key, or with no key leave it out. Repeat it for more.",
        default=(),
        commands=("build", "check", "generate", "import"),
        metavar='"HEADER=KEY"',
    )
    split_commas: bool = option(
        "flag",
        "In a roster's lists, a comma outside brackets also separates entries.",
        default=False,
        commands=("build", "check"),
    )

    @classmethod
    def chosen(cls, formats: Collection[RosterFormat], given: Values) -> Self:
        """Make the options. Raise ValueError for a `column` that suits none of the `formats`."""
        options = cls(**values_for(cls, given))
        for typed in options.column:
            header, _, key = map(str.strip, typed.rpartition("="))
            if not header:
                raise ValueError(
                    f'column cannot be {quoted(typed)}; write it as "Your name=player"'
                )
            if key and not any(format.name_of(key) for format in formats):
                known = dict.fromkeys(name for format in formats for name in format.columns)
                raise ValueError(f"no column can be read as {quoted(key)}; {suggest(key, known)}")
            if options.key_for(header) != key:
                raise ValueError(f"the column {quoted(header)} is given two keys; keep one")
        return options

    def key_for(self, heading: str) -> str | None:
        """Return the key that was chosen for a column, if any. An empty one leaves it out."""
        return self._keys.get(bare_words(heading)) if self.column else None

    @cached_property
    def _keys(self) -> Texts:
        pairs = (typed.rpartition("=") for typed in self.column)
        return {bare_words(header): key.strip() for header, _, key in pairs}


def bare_words(heading: str) -> str:
    """Strip a heading of its case and its marks, which are hard to type in a terminal.

    >>> bare_words("What's your *hero's* name?")
    'whats your heros name'
    """
    without_apostrophes = re.sub("['’]", "", plain(heading).casefold())
    return " ".join(re.findall(r"[^\W_]+", without_apostrophes)) or heading.strip()
