"""Every word of ours on a page goes through gettext, where a translator's tools will find it."""

import gettext
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import pytest
from catalogues import english
from pdfs import Pdf
from samples import DICE

import sheetgen
from sheetgen.building import workers
from sheetgen.printing import html

# The user's words are in Greek and the catalogue's in Cyrillic, so Latin ones bypassed it.
TYPED = "λόγος"
CREDITS = (
    "Yochai Gal cairnrpg com Lars Huijbregts dicegoblin blog CC BY SA creativecommons org licenses "
    "by sa"
)
NAMES = {"Rollbard", "ROLLBARD", "Cairn", *CREDITS.split()}
PLACEHOLDER_OR_MARKUP = r"(%\(\w+\)[sd]|</?\w+>|\{[\w:]+\})"

ITEM = {"name": TYPED, "damage": "d6+d6", "blast": True, "armor": 1, "uses": 2, "bulky": True}
PETTY = {"name": TYPED, "petty": True, "uses": 1, "charges": 2, "recharge": TYPED}
ATTACK = {"name": TYPED, "damage": "2d6", "type": "weak", "blast": True}
FOE = {"name": TYPED, "hp": 1, "armor": 1, "stats": {"str": 3}, "detachment": True}
CAIRN = {"game": "cairn", "name": TYPED, "stats": {"str": 9, "dex": 9, "wil": 9}, "hp": 3}
TYPES = ("weak", "fast", "strong", "sweeping")
DOCUMENTS = [
    {"name": TYPED, "player": TYPED, "stats": DICE, "traits": [TYPED], "inventory": [TYPED]},
    CAIRN | {"hp": "roll", "pronouns": TYPED, "details": {TYPED: TYPED}, "hirelings": [FOE]},
    CAIRN | {"slots": 1, "gold": 100, "inventory": [TYPED]},
    CAIRN
    | {
        "inventory": [ITEM | {"name": TYPED * 7}, PETTY],
        "containers": [{"name": TYPED, "slots": 2, "inventory": [PETTY]}],
        "pets": [FOE | {"attacks": [ATTACK]}],
        "traits": TYPED,
        "description": TYPED,
        "current": {"fatigue": 1, "deprived": True, "panicked": True},
    },
    {"game": "cairn", "foes": [FOE | {"attacks": [ATTACK, ATTACK | {"type": None}]}]},
    {"foes": [{"name": TYPED, "attacks": [TYPED, {"name": TYPED, "difficulty": "hard"}]}]},
    {"foes": [{"name": TYPED, "attacks": [{"name": TYPED, "defend_with": "grace"}]}]},
    *({"handout": TYPED, "text": TYPED, "style": s} for s in (None, "letter", "poster", "page")),
    {"game": "cairn", "items": [ITEM, PETTY, {"name": TYPED, "armor": 1, "uses": 99}]},
    {"items": [{"name": TYPED, "quantity": 2}]},
    {"encounter": TYPED, "foes": [{"name": TYPED, "attacks": [TYPED]}]},
    {
        "game": "cairn",
        "encounter": TYPED,
        "foes": [
            FOE | {"attacks": [ATTACK], "count": 3},
            {"name": TYPED, "attacks": [ATTACK, ATTACK | {"type": None, "damage": "d6"}]},
            {"name": TYPED, "attacks": [ATTACK | {"type": t, "damage": "d8"} for t in TYPES]},
        ],
    },
]


MESSAGES = {
    form
    for message in english()
    if message.id
    for form in (message.id if message.pluralizable else [message.id])
}


class PseudoCatalogue(gettext.NullTranslations):
    """Knows only the messages that Babel extracts, as a real catalogue would."""

    def gettext(self, message):
        if message not in MESSAGES:
            return message
        parts = re.split(PLACEHOLDER_OR_MARKUP, message)
        parts[::2] = [re.sub("[A-Za-z]", "г", words) for words in parts[::2]]
        return re.sub(r"\{(\w+)[\w:]*\}", r"{\1:ггг}", "".join(parts))

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, _context, message):
        return self.gettext(message)


@pytest.fixture
def pseudo(monkeypatch):
    """It stands in for Italian. Nothing that was compiled or laid out in it may be kept."""
    monkeypatch.setattr("sheetgen.core.wording.catalogue_for", lambda _code: PseudoCatalogue())
    monkeypatch.setenv("SHEETGEN_LANGUAGE", "it")
    monkeypatch.setattr(html, "_COMPILED", type(html._COMPILED)())
    monkeypatch.setattr(workers, "_cached_renderer", cache(workers._cached_renderer.__wrapped__))


class Spoken(HTMLParser):
    """What a page shows, or gives to a screen reader."""

    def __init__(self, page):
        super().__init__()
        self.words = []
        self.feed(re.sub(r"(?s)<style>.*</style>", "", page))

    def handle_data(self, data):
        self.words.append(data)

    def handle_starttag(self, tag, attributes):
        self.words.append(dict(attributes).get("alt", ""))


def english_in(text):
    assert "гг" in text or TYPED in text
    return set(re.findall("[A-Za-z]+", text.replace("R O L L B A R D", ""))) - NAMES


@pytest.mark.parametrize(
    "rules",
    [
        [],
        ["--variant=active"],
        ["--variant=active", "--large-print"],
        ["--variant=active", "--optional-rule=enhanced", "--optional-rule=disadvantage"],
    ],
    ids=" ".join,
)
def test_no_word_on_any_page_bypasses_the_catalogue(cli, write, pseudo, rules):
    cli("build", write(DOCUMENTS), "--party", "--format=html", *rules)
    seated = [DOCUMENTS[0] | {"table": 1, "gm": TYPED}, *DOCUMENTS[1:]]
    event = ("--packets", "--tents", "--menu", "--event", TYPED, "-o", "event")
    cli("build", write(seated), *event, "--format=html", *rules)
    for game in ("rollbard", "cairn"):
        cli("blank", "--game", game, "--format=html", *rules)
        cli("reference", "--gm", "--game", game, "--format=html", *rules)
    pages = list(Path("output").iterdir())
    assert len(pages) == len(DOCUMENTS) + 6
    for page in (*pages, *Path("event").iterdir()):
        assert english_in(" ".join(Spoken(page.read_text("utf-8")).words)) == set(), page.name


def test_extra_pages_and_bookmarks_are_translated_and_field_names_are_not(cli, write, pseudo):
    overfull = DOCUMENTS[0] | {"inventory": [TYPED] * 50}
    with pytest.warns(sheetgen.SheetgenWarning):
        pdf = Pdf(sheetgen.render(sheetgen.load(write(overfull)), reference="none"))
        cli("blank", "--fillable")
    assert (len(pdf.pages) > 1, english_in(pdf.text())) == (True, set())
    blank = Pdf("output/rollbard-blank.pdf")
    assert blank.bookmarks == [("Rollbard ггггггггг", 0)]
    fields = {name.removeprefix("Rollbard character - ") for name in blank.reader.get_fields()}
    assert {"Name", "Concept", "Might track 1", "Injured", "Grace is d8", "Notes 1"} <= fields


def test_messages_are_whole_and_name_their_placeholders():
    assert len(MESSAGES) > 200
    assert [message for message in MESSAGES if message != message.strip(" ,")] == []
    assert [message for message in MESSAGES if re.search(r"%[sd]", message)] == []
