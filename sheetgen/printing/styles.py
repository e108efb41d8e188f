"""Choose the style sheets of a page, and read them."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

from sheetgen.core.languages import ENGLISH
from sheetgen.core.problems import Report
from sheetgen.core.words import Names
from sheetgen.printing import scale
from sheetgen.printing.page_options import PageOptions
from sheetgen.reading.text import read_text

_EVERY_PAGE = ("styles/scale.css", "styles/family.css", "styles/prose.css")
_DESIGNED = (
    "styles/base.css",
    "styles/sheet.css",
    "styles/reference.css",
    "styles/continued.css",
    "styles/cards.css",
)
_TRANSLATED = "styles/translated.css"
BROWSER = "styles/browser.css"
# The last resort against styles that lose words. It comes after the user's own.
UNFIXED = "styles/unfixed.css"

_PAPER_RULE = "@page { size: %(paper)s }\n@page turned { size: %(paper)s landscape }\n"
_COMMENT = re.compile(r"(?s)/\*.*?\*/")
_THEME_RULE = re.compile(r"@font-face\s*\{[^{}]*\}|(?::root|html)\s*\{(?:[\s;]|--[^;{}]*+)*\}")


def designed(*own: str) -> Names:
    """Return the style sheets of a page that is designed for its paper. Its `own` may not exist."""
    return tuple(dict.fromkeys((*_EVERY_PAGE, *_DESIGNED, *own)))


def flowing(of_the_design: Names) -> Names:
    """Return the style sheets of the same page in one column, which keeps only its colors."""
    themes = (name for name in of_the_design if name.endswith("/theme.css"))
    return (*_EVERY_PAGE, *themes, "styles/flowing.css")


class Styles:
    """Reads each set of style sheets once. `find` looks for one among the templates."""

    def __init__(self, options: PageOptions, find: Callable[[str], Path | None]) -> None:
        self._options = options
        self._find = find
        self.read = cache(self._read)
        self.paper_rule = _PAPER_RULE % {"paper": options.paper}

    @cached_property
    def are_only_a_theme(self) -> bool:
        """Say whether the user changes only variables and fonts, which hold everywhere."""
        if self._options.templates:
            return False
        css = _COMMENT.sub("", read_text(self._options.css, Report())) if self._options.css else ""
        return not _THEME_RULE.sub("", css).strip()

    def _read(self, names: Names) -> list[tuple[Path, str]]:
        if self._options.language != ENGLISH:
            names += (_TRANSLATED,)
        texts = {path: read_text(path, Report()) for path in map(self._find, names) if path}
        lengths = scale.lengths_in(texts.values())
        styles = [(path, scale.with_lengths(css, lengths)) for path, css in texts.items()]
        if self._options.css:
            styles.append((self._options.css, read_text(self._options.css, Report())))
        # The last resort, if it is among them, goes to the end.
        return sorted(styles, key=lambda style: style[0] == self._find(UNFIXED))
