"""Brings each .po file up to date with the pages. With a language's code, starts a new one."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from sheetgen.core.languages import LOCALES, language_tag

ROOT = Path(__file__).parent.parent
SOURCES = {"templates": ("**.html", "jinja2.ext:babel_extract"), "sheetgen": ("**.py", "python")}
JINJA = {"extensions": "jinja2.ext.do", "trimmed": "true", "silent": "false"}
HEAD = "# The words on sheetgen's pages. docs/languages.md says how to correct them."


def english() -> Catalog:
    """Every message of the pages, with the files that it stands in."""
    catalogue = Catalog()
    for folder, method in SOURCES.items():
        found = extract_from_dir(ROOT / folder, [method], {"**.html": JINJA})
        for file, _line, message, _comments, context in found:
            if isinstance(message, tuple):
                forms = tuple(filter(None, message))
                message = forms if len(forms) > 1 else forms[0]
            catalogue.add(message, locations=[(f"{folder}/{file}", None)], context=context)
    return catalogue


def new_catalogue(code: str) -> Catalog:
    catalogue = Catalog(language_tag(code).replace("-", "_"), header_comment=HEAD, fuzzy=False)
    locale = catalogue.locale
    catalogue.language_team = f"{locale.get_display_name().title()}; {locale.english_name}"
    catalogue.project, catalogue.version = "sheetgen", ""
    catalogue.msgid_bugs_address = catalogue.last_translator = ""
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def save(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def update(new_codes: list[str]) -> None:
    template = english()
    for path in {*LOCALES.glob("*.po"), *(LOCALES / f"{code.lower()}.po" for code in new_codes)}:
        if path.exists():
            with path.open("rb") as file:
                catalogue = read_po(file)
        else:
            catalogue = new_catalogue(path.stem)
        catalogue.update(template, update_creation_date=False)
        save(catalogue, path)
        print(path.relative_to(ROOT))


if __name__ == "__main__":
    update(sys.argv[1:])
