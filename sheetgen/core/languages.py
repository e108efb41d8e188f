"""The pages come in English, and in a language for each .po file in sheetgen/locales/."""

import io
import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
LOCALES = Path(__file__).parent.parent / "locales"


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in LOCALES.glob("*.po"))]


def language_names() -> dict[str, str]:
    """Each language names itself at the head of its file."""
    names = {ENGLISH: "English"}
    for code in languages()[1:]:
        found = re.search(r"Language-Team: ([^\\]+)", (LOCALES / f"{code}.po").read_text("utf-8"))
        names[code] = found[1] if found else code
    return names


def language_tag(code: str) -> str:
    """Spell a language as HTML and PDF do.

    >>> language_tag("pt-br"), language_tag("de")
    ('pt-BR', 'de')
    """
    language, dash, country = code.partition("-")
    return f"{language}{dash}{country.upper()}"


@cache
def catalogue_for(code: str) -> NullTranslations:
    """It is compiled in memory, so that a changed file counts at once, with no build step."""
    if code == ENGLISH:
        return NullTranslations()
    import polib

    return GNUTranslations(io.BytesIO(polib.pofile(str(LOCALES / f"{code}.po")).to_binary()))
