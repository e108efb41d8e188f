"""Fill in the CSS variables of the scale of type and spacing, before any layout.

WeasyPrint works a `var()` out again for every element that it styles, which is slow.
"""

import re
from collections.abc import Iterable

from sheetgen.core.words import Texts

_LENGTH_VARIABLE = re.compile(r"(--[\w-]+):\s*(-?[0-9.]+(?:mm|pt))\s*(?:;|(?=}))")


def lengths_in(stylesheets: Iterable[str]) -> Texts:
    """Find the variables that hold a length. Colors and fonts stay variables, for users to set."""
    return {name: length for css in stylesheets for name, length in _LENGTH_VARIABLE.findall(css)}


def with_lengths(css: str, lengths: Texts) -> str:
    """Replace each of those variables by its length.

    >>> with_lengths("p { margin: var(--gap) calc(-1 * var(--gap)) }", {"--gap": "2mm"})
    'p { margin: 2mm -2mm }'
    """
    # The definitions go too, since every element would inherit each of them.
    css = _LENGTH_VARIABLE.sub("", css)
    for name, length in lengths.items():
        # CSS has no shorter way to write the negative of a variable.
        css = css.replace(f"calc(-1 * var({name}))", f"-{length}")
        css = css.replace(f"var({name})", length)
    return css
