import json

import pytest
from samples import STATS, WREN, rollbard


@pytest.mark.parametrize(
    "typed",
    ["No", "007", "1:30", "2024-01-01", "Null", "null", "1e3", "0x1F", "1.50", "{{ 7*7 }}", "C#"],
)
def test_text_stays_as_typed(check, typed):
    read = check(f"name: {typed}\n{STATS}inventory:\n  - {typed}").one
    assert (read["name"], read["inventory"]) == (typed, [{"name": typed}])


def test_a_bare_null_leaves_an_optional_key_out(check):
    assert check(WREN + "player: null\nportrait: ~\ntraits: null").one == check(WREN).one


def test_a_repeated_key_names_both_lines(check):
    check(WREN + "notes: a\nNotes: b").says("error", 4, '"notes"', "lines 3 and 4")


@pytest.mark.parametrize(
    ("text", "line", "mend"),
    [
        ("concept: Knight: fallen\nnotes: x", 3, '"Knight: fallen"'),
        ("player: *Star*", 3, "quotes"),
        ("player: *Star", 3, "quotes"),
        ("player: @sam", 3, "quotes"),
        ("player: !Bang", 3, "quotes"),
        ("notes: !!wow hello", 3, "quotes"),
        ("notes: [draft] fix this", 3, "quotes"),
        ("traits:\n\t- Quick", 4, "tab"),
        ('concept: "Unclosed\nnotes: x', 3, "never closed"),
        ('concept: "Unclosed\nplayer: Sam\nnotes: "closed"', 3, "never closed"),
        ("concept: 'Tis a knight", 3, "never closed"),
        ('concept: "Lucky" Jack', 3, "after its closing quote"),
        ('portrait: "art\\wren.png"', 3, "single quotes"),
        ("traits: [Quick, Sly\nnotes: x", 3, "its ] or } at the end"),
        ("traits: [", 3, "a [ or { here"),
        ("traits: [a,\n  {name: b,", 4, "a [ or { here"),
        ("player:Sam\nnotes: x", 3, "space after the colon"),
        ("traits:\n  - Quick\n  -Sly\n  - Bold", 5, '"- "'),
        ("traits:\n  - Quick\n - Sly", 5, "indentation"),
        ("player: Sam\n  notes: x", 4, "indentation"),
        ("just some words\nnotes: x", 3, "needs a key"),
    ],
)
def test_a_syntax_error_comes_with_its_mend(check, text, line, mend):
    check(WREN + text).says("error", line, mend)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("inventory:\n  - Arrows #3", 4, '"Arrows #3"'),
        ("player: #1 fan", 3, '"#1 fan" was read as a comment'),
        ("inventory: [Torch (3, lit)]", 3, "unmatched bracket"),
        ("inventory:\n  - nmae: Sword", 4, 'did you mean "name"'),
        ("traits:\n  - name: Sword\n  - kind: weapon", 5, "make it part of that one"),
        ('inventory:\n  - "Bolts" #3', 4, '"#3" was read as a comment'),
        ("inventory:\n  Rope\n  Lantern", 4, "read as one entry"),
        ("traits:\n  -Quick\n  -Brave", 4, "read as one entry"),
        ("inventory: Rope, Lantern, Bread", 3, "read as one entry"),
        ("traits:\n  - Sly\n  - Quick\n    - Brave", 6, "line its dash up"),
        ("concept: &more to come", 3, '"&more"'),
    ],
)
def test_what_yaml_reads_differently_than_meant_is_warned_of(check, text, line, said):
    check(WREN + text).says("warning", line, said)


def test_an_ordinary_comment_is_no_warning(check):
    assert check(WREN + "inventory:\n  - Arrows  # spare").one["inventory"] == [{"name": "Arrows"}]


@pytest.mark.parametrize(
    "party",
    [
        "- &base\n  name: A\n  stats: {might: 6, spirit: 8, grace: 10, intellect: 12}\n"
        "- <<: *base\n  name: B",
        "name: A\nstats: &s {might: 6, spirit: 8, grace: 10, intellect: 12}\n"
        "---\nname: B\nstats: *s",
    ],
)
def test_anchors_and_merges_are_shared_within_a_party(check, party):
    first, second = check(party)["characters"]
    assert (second["name"], second["stats"]) == ("B", first["stats"])


def test_json_with_tabs_and_escapes(check):
    saved = json.dumps(rollbard("Łucja 🎲 a/b", player=None), indent="\t").replace("/", "\\/")
    assert check(saved, "a.json").one == check(rollbard("Łucja 🎲 a/b")).one
    check(saved.replace("grace", "grase"), "a.json").says("error", 6, '"grace"')
    check(saved.replace('"d6",', '"d6"'), "a.json").says("error", 5, "comma")
