import json

import jsonschema
import pytest
import yaml
from samples import EXAMPLES, OSRIC, ROOT, WREN

from sheetgen.authoring.schema import schema_text

SCHEMA = json.loads(schema_text())
EDITOR = jsonschema.Draft202012Validator(SCHEMA)


def test_it_is_a_schema_and_describes_every_key():
    EDITOR.check_schema(SCHEMA)
    keys = [key for kind in SCHEMA["else"]["anyOf"][1:] for key in kind["properties"].values()]
    assert len(keys) > 30 and all(len(key["description"]) > 5 for key in keys)


def test_it_is_small_enough_to_write_beside_every_new_file():
    assert len(schema_text()) < 150_000


@pytest.mark.parametrize(
    "path", [*EXAMPLES.rglob("*.yaml"), *ROOT.glob("sheetgen/**/starter.yaml")]
)
def test_the_examples_pass(path):
    EDITOR.validate(yaml.safe_load(path.read_text("utf-8")))


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        (WREN.replace("d8", "8").replace("might", "Might").replace("name", "NAME"), True),
        (WREN + "traits: [a, b: c, {name: d, kind: e}, null]\ncurrent: {beats used: 1}", True),
        (WREN + "traits: Just one\nplayer: 007", True),
        (OSRIC + "inventory: [Axe (d8), {name: b, damage: d6+d6, bulky: true}]", True),
        (WREN.replace("d8", "d7"), False),
        (WREN + "trats: []", False),
        (WREN + f"traits: [{'a,' * 11}]", False),
        (WREN + "current: {beats_used: 5}", False),
        ("name: A", False),
        ("game: cairn\nitems: [Axe (d8), {name: b, charges: 2, count: 2}]", True),
        ("encounter: A\nfoes: [{name: B, attacks: ['c (d6, fast)']}]\ntogether: [[B, c]]", True),
        ("game: rollbard\nencounter: A\nfoes: [B]\ntogether: [B]", False),
        ("handout: A\ntext: b\nstyle: scroll", False),
        (OSRIC + "armor: 4", False),
        ("game: cairn\nfoes: [{name: A, attacks: [{name: b, type: slow}]}]", False),
    ],
)
def test_it_agrees_with_check(check, text, valid):
    assert EDITOR.is_valid(yaml.safe_load(text)) == (check(text)["problems"] == []) == valid
