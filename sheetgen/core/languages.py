"""Find the pages' languages: English, and one for each .po file in sheetgen/locales/."""

import io
import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from sheetgen.core.words import Texts, unaccented

ENGLISH = "en"
LOCALES = Path(__file__).parent.parent / "locales"


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in LOCALES.glob("*.po"))]


def language_names() -> Texts:
    return {code: _names_of(code)[0] for code in languages()}


def language_called(name: str) -> str | None:
    """Find a language by its code, its own name or its English one.

    >>> [language_called(name) for name in ("ES", "espanol", "Portuguese (Brazil)", "pt", "Elvish")]
    ['es', 'es', 'pt-br', 'pt-br', None]
    """

    def without_country(text: str) -> str:
        return re.sub(r" ?\(.*|[_-]\w\w\Z", "", unaccented(text).casefold())

    for code in languages():
        if without_country(name) in map(without_country, (code, *_names_of(code))):
            return code
    return None


@cache
def _names_of(code: str) -> list[str]:
    """Return a language's own name and its English one, from the head of its file."""
    if code == ENGLISH:
        return ["English"]
    found = re.search(r"Language-Team: ([^\\]+)", (LOCALES / f"{code}.po").read_text("utf-8"))
    return found[1].split("; ") if found else [code]


def language_tag(code: str) -> str:
    """Spell a language as HTML and PDF do.

    >>> language_tag("pt-br"), language_tag("de")
    ('pt-BR', 'de')
    """
    language, dash, country = code.partition("-")
    return f"{language}{dash}{country.upper()}"


@cache
def catalogue_for(code: str) -> NullTranslations:
    """Compile a catalogue in memory, so that a changed file counts at once, with no build step."""
    if code == ENGLISH:
        return NullTranslations()
    import polib

    return GNUTranslations(io.BytesIO(polib.pofile(str(LOCALES / f"{code}.po")).to_binary()))
