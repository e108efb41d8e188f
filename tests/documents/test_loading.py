from dataclasses import replace
from pathlib import Path

import pytest
from pdfs import Pdf
from PIL import Image
from samples import OSRIC, WREN, cairn, files_in

import sheetgen
from sheetgen.core.problems import Report
from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds import KINDS
from sheetgen.documents.kinds.handout import HandoutKind
from sheetgen.documents.loading import load_paths, load_text
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import NAME


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", f"{WREN}portrait: face.png\r\n---\r\n{OSRIC}"),
        ("a.yaml", f"{WREN}trats: []\n---\n{OSRIC}"),
        ("a.json", '{"handout": "A", "text": "b"}'),
    ],
)
def test_text_loads_as_it_would_from_its_file(write, name, text):
    Path("party").mkdir()
    Image.new("L", (9, 9)).save("party/face.png")
    from_text, from_file = Report(), Report()
    loaded = load_text(text, Path("party", name), from_text)
    assert files_in("party") == ["face.png"]
    assert any(each.document for each in loaded)
    assert loaded == load_paths([write(text, f"party/{name}")], from_file)
    assert from_text.problems == from_file.problems


def test_a_model_holds_only_what_was_typed(write):
    foes = {"game": "cairn", "foes": [{"name": "Rat", "stats": {"dex": 15}}]}
    character, cards = sheetgen.load(write([cairn(inventory=["Mail (2 Armor)"]), foes]))
    assert (character.content.armor, character.to_dict()["armor"]) == (None, 2)
    assert replace(character.content, inventory=()).total_armor == 0
    assert cards.content["foes"][0].stats == {"dex": 15}
    assert cards.to_dict()["foes"][0]["stats"] == {"str": 10, "dex": 15, "wil": 10}


def test_an_empty_list_of_foes_is_an_error(check):
    check("foes: []").says("error", 1, "empty")


class SignKind(HandoutKind):
    name = marker = noun = "sign"
    list_name = "signs"
    record = Record("a sign", {"sign": Key(NAME, "its words", required=True)})

    def name_of(self, content):
        return content["sign"]

    def jobs(self, content, party):
        return [self.game.job("sheet", content["sign"], character=None)]

    copies = Kind.copies


def test_a_kind_is_added_by_one_entry_in_the_table(monkeypatch, check, cli):
    monkeypatch.setitem(KINDS, "sign", SignKind)
    check("sing: Keep out").says("error", 1, 'did you mean "sign"')
    assert check("sign: Keep out")["signs"] == [{"sign": "Keep out"}]
    assert "1 sign." in cli("check", "hero.yaml").stderr
    assert '"required": ["sign"]' in cli("schema").stdout
    assert Pdf(cli("build", "hero.yaml").stdout.strip()).bookmarks == [("Keep out", 0)]
