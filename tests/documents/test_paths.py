"""A problem's path leads from its document to the value that it is about."""

import json

import pytest
from samples import HEADER, OSRIC, WREN, rollbard

import sheetgen

FOES = "game: cairn\nfoes:\n- Rat\n"


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (WREN.replace("grace: d12", "GRACE: d7"), ["stats", "grace"]),
        (WREN.replace("d12", "d6"), ["stats", "grace"]),
        (WREN.replace("might: d6, ", ""), ["stats", "might"]),
        (WREN + "trats: []", ["trats"]),
        (WREN + "notes: a\nNotes: b", ["notes"]),
        (WREN + "game: carin", ["game"]),
        (WREN + "traits: [a, '', {kind: b, note: c}]", ["traits", 2, "name"]),
        (WREN + f"traits: [a, {'b' * 201}]", ["traits", 1, "name"]),
        (WREN + "traits: [a, kind: weapon]", ["traits", 1]),
        (WREN + f"traits: [{'a, ' * 11}]", ["traits", 10]),
        (WREN + "current: {tracks: {might: 7}}", ["current", "tracks", "might"]),
        (WREN + "Inventory:\n- Bow\n- Arrows #3", ["inventory", 1]),
        ("- handout: A\n  text: b #3", ["text"]),
        (OSRIC + "armour: 4", ["armor"]),
        (OSRIC + "inventory: [Rope, Axe (bulkey)]", ["inventory", 1, "name"]),
        (
            OSRIC + "pets: [{name: a, inventory: [b (4 Armor)]}]",
            ["pets", 0, "inventory", 0, "armor"],
        ),
        (FOES + "- {name: Ox, statline: 4-6 HP}", ["foes", 1, "statline"]),
        ("handout: Empty", []),
        (WREN + "traits: [broken", []),
    ],
)
def test_the_path_of_a_problem(check, text, path):
    assert [problem["path"] for problem in check(text)["problems"]] == [path]


def test_an_alias_has_the_path_of_where_it_is_used(check):
    (problem,) = check(f"{WREN}player: &who Sam\ncurrent: {{luck: *who}}")["problems"]
    assert problem["path"] == ["current", "luck"]


def test_a_roster_and_json_have_the_same_paths(check):
    saved = json.dumps(rollbard(current={"luck": -1}))
    for text, name in ((f"{HEADER},luck\nA,6,8,10,12,-1", "a.csv"), (saved, "a.json")):
        assert check(text, name)["problems"][0]["path"] == ["current", "luck"]


def test_the_api_has_it_and_a_problem_can_still_be_made_without_one(write):
    with pytest.raises(sheetgen.SheetgenError) as raised:
        sheetgen.load(write(WREN + "traits: [{kind: a, note: b}]"))
    (problem,) = raised.value.problems
    assert problem.path == ("traits", 0, "name")
    assert problem == sheetgen.Problem("hero.yaml", 3, 10, "error", problem.message)
