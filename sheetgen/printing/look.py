"""The choices that hold for every page of a run."""

import locale
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sheetgen.reading.versions import Version, versions_of

PAPERS = ("a4", "letter")
_LETTER_COUNTRIES = [
    "US",
    "CA",
    "MX",
    "BZ",
    "CL",
    "CO",
    "CR",
    "DO",
    "GT",
    "NI",
    "PA",
    "PH",
    "PR",
    "SV",
    "VE",
]
# Windows spells its locales out.
_LETTER_NAMES = ("United States", "Canada", "Mexico", "Philippines")


@dataclass(frozen=True)
class Look:
    paper: str
    variant: str
    optional_rules: tuple[str, ...] = ()
    fillable: bool = False
    css: Path | None = None
    templates: Path | None = None

    def users_files(self) -> dict[Path, Version]:
        """The user's styles and templates, as they are now."""
        found = self.templates.rglob("*") if self.templates else ()
        templates = sorted(path for path in found if path.suffix in (".html", ".css"))
        return versions_of([*templates, self.css] if self.css else templates)


def default_paper() -> str:
    if chosen := os.environ.get("SHEETGEN_PAPER", "").strip():
        return chosen
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    with suppress(ValueError):
        name = name or locale.getlocale()[0] or ""
    country = re.match(r"[^_-]+[_-]([^.@]+)", name)
    return "letter" if country and country[1] in (*_LETTER_COUNTRIES, *_LETTER_NAMES) else "a4"
