"""Declare the options that hold for every page of a run."""

import locale
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.files.signatures import Signatures, signatures_of
from sheetgen.core.languages import language_names, language_tag, languages
from sheetgen.core.options import option, options_of
from sheetgen.printing.jobs import Needs
from sheetgen.reading.text import CONTROL, control_character

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # In millimeters.
# The locale of a country that uses Letter paper, as `en_US.UTF-8`. Windows spells the country out.
_LETTER_LOCALE = re.compile(
    r"[^_-]+[_-](BZ|Belize|CA|Canada|CL|Chile|CO|Colombia|CR|Costa Rica|DO|Dominican Republic"
    r"|GT|Guatemala|MX|Mexico|NI|Nicaragua|PA|Panama|PH|Philippines|PR|Puerto Rico"
    r"|SV|El Salvador|US|United States|VE|Venezuela)($|[.@])"
)


@dataclass(frozen=True, kw_only=True)
class PageOptions:
    paper: str = option(
        "choice",
        "By default SHEETGEN_PAPER, else the size that your country uses.",
        choices=lambda: PAPERS,
    )
    language: str = option(
        "choice",
        "That of the pages. By default SHEETGEN_LANGUAGE, else English.",
        choices=languages,
        names=language_names,
    )
    fillable: bool = option(
        "flag",
        "Make what is empty, and what changes in play, into form fields.",
        default=False,
        commands=("build", "blank"),
    )
    large_print: bool = option(
        "flag", "Sheets, references and handouts at 16 pt or more.", default=False
    )
    event: str | None = option("text", "The event's name, small, on every page but a handout's.")
    css: Path | None = option("file", "Extra styles.")
    templates: Path | None = option("folder", "Templates that replace ours.")

    def __post_init__(self) -> None:
        event = self.event or ""
        if len(event) > limits.EVENT:
            raise ValueError(f"event has to fit a footer; shorten it to {limits.EVENT} characters")
        if control := CONTROL.search(event):
            raise ValueError(f"in event, {control_character(control[0])}")

    @property
    def paper_size(self) -> tuple[float, float]:
        """Return the width and the height, in millimeters."""
        return PAPERS[self.paper]

    @property
    def language_tag(self) -> str:
        return language_tag(self.language)

    def meeting(self, needs: Needs) -> "PageOptions":
        large_print = self.large_print if needs.large_print is None else needs.large_print
        return replace(self, language=needs.language or self.language, large_print=large_print)

    def users_files(self) -> Signatures:
        found = self.templates.rglob("*") if self.templates else ()
        paths = sorted(path for path in found if path.suffix in (".html", ".css"))
        if self.css:
            paths.append(self.css)
        return signatures_of(paths)


def default_paper() -> str:
    """Take the paper that SHEETGEN_PAPER names, else that of the locale's country, else A4."""
    if chosen := from_the_environment("paper"):
        return chosen
    return "letter" if _LETTER_LOCALE.match(_locale_name()) else "a4"


def from_the_environment(name: str) -> str:
    variable = f"SHEETGEN_{name.upper()}"
    declared, _ = options_of(PageOptions)[name]
    value = os.environ.get(variable, "").strip()
    return declared.choose(variable, value) if value else ""


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    # getlocale() would turn C.UTF-8, which Python sets where there is no locale, into en_US.
    return locale.setlocale(locale.LC_CTYPE)
