"""Define hints: the ways out of a problem that depend on the front, such as adding an option.

The command line, the editor and the Python API each word a hint in their own terms.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from sheetgen.core.words import Names

Remedy = Literal[
    "missing columns",  # A roster has no column for `keys`.
    "choose a column",  # Each of `headers` could be the one key in `keys`.
    "change the reading",  # Columns were matched by their wording.
    "import answers",  # A table is not for printing as it is.
    "deal pregens",  # A row has no character.
    "choose its character",  # It cannot be told whose a played sheet is.
    "split commas",
    "start a file",
    "import it",
    "other output",
    "fewer workers",
    "print from a browser",
]


class Hint(NamedTuple):
    """A remedy, with the keys and the spreadsheet's headers that it concerns."""

    remedy: Remedy
    keys: Names = ()
    headers: Names = ()


# A front's words for a hint go straight after the message. They are empty if it cannot help.
Advice = Callable[[Hint], str]
