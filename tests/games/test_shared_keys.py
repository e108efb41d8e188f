import pytest
from pdfs import MM
from samples import HEADER, WREN, cairn, rollbard

DETAILS = {"Clan": "Reed", "Stress": ""}


@pytest.mark.parametrize(
    "typed",
    [
        "{Clan: Reed, Stress: }",
        "\n  Clan: Reed\n  Stress: ~",
        "\n  - Clan: Reed\n  - Stress",
        "'Clan: Reed; Stress:'",
    ],
)
def test_the_forms_of_details(check, typed):
    assert check(f"{WREN}details: {typed}").one["details"] == DETAILS


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("tall and thin", ['"label: value"']),
        ("{Clan: Reed, Clan: Ash}", ['"Clan" is given twice']),
        ("{Clan: [Reed, Ash]}", ["Clan takes one value"]),
        ("': Reed'", ["no label"]),
    ],
)
def test_a_mistake_in_details(check, typed, said):
    check(f"{WREN}details: {typed}").says("error", 3, *said)


def test_they_are_roster_columns(check):
    rows = f"{HEADER},Pronouns,Details,Markdown\nWren,6,8,10,12,she/they,Clan: Reed; Stress:,no"
    wren = check(rows, "club.csv").one
    assert (wren["pronouns"], wren["details"], wren["markdown"]) == ("she/they", DETAILS, False)


@pytest.mark.parametrize(
    ("headings", "cells"),
    [("Details", "came late"), ("Details,Details", "a,b"), ("Markdown", "20%"), ("Pronoun", "he")],
)
def test_a_roster_with_such_a_column_of_its_own_still_opens(check, headings, cells):
    checked = check(f"{HEADER},{headings}\nWren,6,8,10,12,{cells}", "club.csv")
    assert [character["name"] for character in checked["characters"]] == ["Wren"]
    assert {problem["severity"] for problem in checked["problems"]} == {"warning"}


@pytest.mark.parametrize("character", [rollbard, cairn])
def test_they_stand_by_the_name_and_an_empty_one_is_a_line(printed, character):
    pdf = printed(character("Io", pronouns="she/they", details=DETAILS), reference="none")
    assert ("Io she/they" in pdf.text(), "Clan Reed" in pdf.text()) == (True, True)
    label = pdf.find("Stress")
    edges = [edge for edge in pdf.pages[0].edges if 0 < edge["top"] - label["bottom"] < 2 * MM]
    assert label["top"] < 55 * MM
    assert max(edge["x1"] for edge in edges) - label["x1"] > 30 * MM
