"""The catalogues, and the pages in each of their languages."""

import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from catalogues import english
from pdfs import Pdf
from samples import EFFORT, EXAMPLES, PAPERS, cairn, rollbard, words

import sheetgen
from sheetgen.core import languages

OTHERS = languages.languages()[1:]
ENGLISH = {(message.context, message.id) for message in english() if message.id}
ACTIVE = {"variant": "active", "optional_rule": ["enhanced", "disadvantage"]}
# The communities' own words for Impaired, Armor, the Warden and a d20.
TERMS = {
    "de": ("Beeinträchtigt", "Rüstung", "Spielleitung", "W20"),
    "es": ("En desventaja", "Armadura", "guardián", "d20"),
    "fr": ("Atténuée", "Armure", "Gardien", "d20"),
    "it": ("Compromesso", "Armatura", "Custode", "d20"),
    "pl": ("Osłabiony", "Pancerz", "Strażnik", "k20"),
    "pt-br": ("Prejudicado", "Armadura", "Guardião", "d20"),
}


def skeleton(message):
    """What a translation has to keep: placeholders, terms, bold, daggers, signs and numbers."""
    message = re.sub(r"\A12 m", "40 ", message)  # Some editions give a move in metres.
    return Counter(re.findall(r"%\(\w+\)[sd]|\{\w+|%%?|</?b>|[<>&†]|[0-9]+", message))


def faults_of(path):
    with path.open("rb") as file:
        catalogue = read_po(file)
    entries = {(each.context, each.id): each for each in catalogue if each.id}
    yield from (f"missing: {key}" for key in ENGLISH - entries.keys())
    yield from (f"stale: {key}" for key in [*entries.keys() - ENGLISH, *catalogue.obsolete])
    for entry in entries.values():
        source = entry.id[0] if entry.pluralizable else entry.id
        forms = entry.string if entry.pluralizable else [entry.string]
        if entry.fuzzy or not all(forms):
            yield f"untranslated: {source}"
        elif any(skeleton(form) != skeleton(source) for form in forms):
            yield f"broken: {source}"


@pytest.mark.parametrize("language", OTHERS)
def test_a_catalogue_has_each_message_with_its_placeholders_and_numbers(language):
    assert list(faults_of(languages.LOCALES / f"{language}.po")) == []


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ('msgid "Foes"', 'msgid "Enemies"', ["missing", "stale"]),
        ('msgstr "Sieg"', 'msgstr ""', ["untranslated"]),
        ('"Seite %(number)s"', '"Seite %(nummer)s"', ["broken"]),
        ('"Genau 0 {HP:TP}"', '"Genau 1 {HP:TP}"', ["broken"]),
        ('"Genau 0 {HP:TP}"', '"Genau 0 TP"', ["broken"]),
    ],
)
def test_each_kind_of_fault_is_found(write, old, new, faults):
    spoiled = write((languages.LOCALES / "de.po").read_text("utf-8").replace(old, new), "de.po")
    assert [fault.partition(":")[0] for fault in faults_of(spoiled)] == faults


@pytest.mark.parametrize("paper", PAPERS if EFFORT > 1 else ["letter"])
@pytest.mark.parametrize("language", OTHERS)
def test_a_sheet_with_its_reference_is_two_clean_pages(language, paper):
    """Letter is the shorter paper, so it gets the wordier variant."""
    names = ("cairn-night/osric.yaml", "rollbard-night/ysolde.yaml")
    documents = sheetgen.load(*(EXAMPLES / name for name in names))
    rules = ACTIVE if paper == "letter" else {}
    pdf = Pdf(sheetgen.render(documents, language=language, paper=paper, **rules))
    assert (len(pdf.pages), pdf.faults()) == (4, [])
    assert [term for term in TERMS.get(language, ()) if term not in pdf.text(1)] == []
    assert pdf.reader.root_object["/Lang"].lower() == language
    say = languages.catalogue_for(language).gettext
    assert pdf.find(say("Panicked"))["top"] < pdf.find(say("now"))["top"], "they share a row"


def test_polish_has_its_plurals_its_die_and_its_decimal_comma(printed):
    items = [f"Lampa{n} ({n} uses)" for n in (1, 2, 5, 22)]
    fight = {"game": "cairn", "encounter": "Most", "foes": [{"Ogr": "5 HP, kij (d8, strong)"}]}
    pdf = printed([cairn(inventory=items), fight], language="pl", reference="none")
    assert [
        n for n in ("1 użycie", "2 użycia", "5 użyć", "22 użycia") if n not in pdf.text(0)
    ] == []
    assert "k8" in pdf.text(1) and "2,5" in pdf.text(1) and "d8" not in pdf.text()


def test_spanish_keeps_impaired_apart_from_a_saves_disadvantage():
    spanish = languages.catalogue_for("es")
    terms = [
        spanish.gettext(each) for each in ("Impaired", "Enhanced", "Disadvantage", "Advantage")
    ]
    assert terms == ["En desventaja", "En ventaja", "En contra", "A favor"]


def test_the_environment_gives_the_default_and_messages_stay_english(cli, write, monkeypatch):
    monkeypatch.setenv("SHEETGEN_LANGUAGE", "DE")
    result = cli("build", write(rollbard(notes=words(900), table=1)), "--packets", "-o", "a.pdf")
    pdf = Pdf("a.pdf")
    assert "continues on an extra page" in result.stderr
    assert pdf.reader.outline[0].title == "Tisch 1" and "Zusatzseite" in pdf.text()
    assert pdf.lacks([words(900)]) == []
    monkeypatch.setenv("SHEETGEN_LANGUAGE", "xx")
    assert 'SHEETGEN_LANGUAGE cannot be "xx"' in cli("blank").stderr


def test_another_language_is_one_file(printed, monkeypatch):
    shutil.copy(languages.LOCALES / "de.po", "nl.po")
    Path("nl.po").write_text(Path("nl.po").read_text("utf-8").replace("Anmut", "Gratie"), "utf-8")
    monkeypatch.setattr(languages, "LOCALES", Path.cwd())
    pdf = printed(rollbard(), language="nl", reference="none")
    assert "Gratie" in pdf.text() and pdf.reader.root_object["/Lang"] == "nl"
