import csv
import io
from pathlib import Path

import pytest
from samples import HEADER, rollbard
from workbooks import as_ods, as_xlsx

ROWS = [
    ["name", "might", "spirit", "grace", "intellect", "traits", "inventory", "notes"],
    ["Zoë, the Bold", 6, "d10", "D12", 8, "Quick; Sly: Very, very", "Rope (long; frayed)", "a\nb"],
    ["007", "d6", "d10", "d12", "d8", "", "", ""],
]
MEANT = [
    rollbard(
        "Zoë, the Bold",
        traits=["Quick", {"Sly": "Very, very"}],
        inventory=["Rope (long; frayed)"],
        notes="a\nb",
    ),
    rollbard("007"),
]


def as_text(rows, separator):
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(rows)
    return out.getvalue()


SAVERS = {
    "commas.csv": lambda rows: as_text(rows, ","),
    "semicolons.csv": lambda rows: as_text(rows, ";").encode("utf-8-sig"),
    "hinted.csv": lambda rows: "sep=;\r\n" + as_text(rows, ";"),
    "fenced.csv": lambda rows: f"```csv\n{as_text(rows, ',')}```",
    "tabs.tsv": lambda rows: as_text(rows, "\t").encode("utf-16"),
    "club.xlsx": as_xlsx,
    "club.ods": as_ods,
}
LAYOUTS = {
    "plain": ROWS,
    "titled": [["Club night, 3 May"], [], *ROWS],
    "gaps": [[], ["", *ROWS[0], ""], [], ["", *ROWS[1], ""], ["", ""], ["", *ROWS[2], ""]],
    "reversed": [[f" {name.upper()} " for name in ROWS[0][::-1]], ROWS[1][::-1], ROWS[2][::-1]],
    "decimals": [ROWS[0], [ROWS[1][0], "6.00E+00", "10,0", *ROWS[1][3:]], ROWS[2]],
    "broken lines": [ROWS[0], [*ROWS[1][:5], "Quick\nSly: Very, very", *ROWS[1][6:]], ROWS[2]],
    "numbered": [
        [*ROWS[0][:5], "Trait 2", "trait 1", "item1", "notes"],
        [*ROWS[1][:5], "Sly: Very, very", "Quick", *ROWS[1][6:]],
        ROWS[2],
    ],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", SAVERS)
def test_every_way_to_save_a_roster_reads_the_same(check, name, layout):
    assert check(SAVERS[name](LAYOUTS[layout]), name) == check(MEANT)


@pytest.mark.parametrize("name", SAVERS)
def test_a_problem_names_the_row_and_the_column(check, name):
    rows = [["Title"], [], *ROWS, ["Ash", "d7", "d10", "d12", "d8"]]
    row = 7 if name == "fenced.csv" else 6
    read = check(SAVERS[name](rows), name).says("error", row, f"row {row}", 'column "might"', "d7")
    assert len(read["characters"]) == 2


def test_a_foreign_column_is_one_warning_and_a_near_miss_an_error(check):
    rows = "\nA,6,8,10,12,paid\nB,6,8,10,12,owes"
    assert len(check(f"{HEADER},fee{rows}", "a.csv").says("warning", 1, "fee")["characters"]) == 2
    check(f"{HEADER},age{rows}", "a.csv").says("warning", 1, "Rollbard", "age")
    check(f"{HEADER},trats{rows}", "a.csv").says("error", 1, '"traits"')
    check(f"{HEADER},Name{rows}", "a.csv").says("error", 1, "columns 1 and 6 could each be name")
    misspelled = HEADER.replace("intellect", "intelect")
    check(f"{misspelled},notes{rows}", "a.csv").says("error", 1, '"intellect"')


@pytest.mark.parametrize(
    ("heading", "cell", "said"),
    [
        ("slots", "Saturday", "left out: slots cannot be"),
        ("gold", "lots", "left out: gold cannot be"),
        ("language", "Elvish", "left out: unknown language"),
        ("hirelings", "a " * 200, "left out: name is 399 characters long"),
        ("slot", "9", 'did you mean "slots"? It is left out'),
        ("table,Table", "1,2", "another column is read as table"),
        ("slots", "1", "It is printed as it stands"),
        ("parry with", "Spoon", "no weapon in the inventory"),
    ],
)
def test_a_column_that_a_roster_may_have_for_its_own_use_stops_no_row(check, heading, cell, said):
    read = check(f"name,str,dex,wil,hp,inventory,{heading}\nBo,9,9,9,3,Axe; Rope,{cell}", "a.csv")
    (problem,) = read["problems"]
    assert (problem["severity"], said in problem["message"]) == ("warning", True), problem
    assert len(read["characters"][0]["inventory"]) == 2


def test_a_mistake_in_the_gear_is_an_error_and_no_sheet_without_gear(check):
    check("name,str,dex,wil,hp,inventory\nBo,9,9,9,3,Plate (9 Armor)", "a.csv").says("error", 2)


def test_a_question_is_left_for_import_to_read(check):
    read = check(f"{HEADER},What are you carrying?\nA,6,8,10,12,Rope", "a.csv")
    assert (
        read.says("warning", 1, "left out", "sheetgen import")["characters"][0]["inventory"] == []
    )


def test_a_column_is_no_misspelling_of_one_that_is_there(check):
    check(f"{HEADER},races\nA,6,8,10,12,3", "a.csv").says("warning", 1, "races")


def test_a_missing_column_is_one_error(check):
    check("name,might,spirit,grace\nA,6,8,10\nB,6,8,10", "a.csv").says("error", 1, "intellect")


def test_text_that_slipped_out_of_its_cell_is_not_dropped(check):
    check(f"{HEADER},notes\nA,6,8,10,12,one, two", "a.csv").says("error", 2, "column 7", "quotes")
    check(f'{HEADER}\n"A,6,8,10,12\nB,6,8,10,12', "a.csv").says("error", 2, "close the quote")
    check(as_xlsx([ROWS[0], [*ROWS[2], "stray"]]), "a.xlsx").says("warning", 2, "no name")


def test_a_quote_inside_a_cell_keeps_its_spaces(check):
    saved = as_text([[*ROWS[0][:5], "notes"], [*ROWS[2][:5], 'said "hi" , then "bye" \nend']], ",")
    assert check(saved, "a.csv").one["notes"] == 'said "hi" , then "bye" \nend'


def test_each_rows_stats_tell_its_game(check):
    saved = (
        f"{HEADER},STR,DEX,WIL,HP,traits,inventory,luck,current hp\n"
        "A,6,8,10,12,,,,,Quick; Sly,,2,\n"
        'B,,,,,9,10,11,3,Tall; grim,"Axe (d8, bulky); Rope",,1'
    )
    first, second = check(saved, "a.csv")["characters"]
    assert (first["game"], len(first["traits"]), first["current"]) == ("rollbard", 2, {"luck": 2})
    assert (second["game"], second["traits"], second["current"]) == (
        "cairn",
        "Tall; grim",
        {"hp": 1},
    )
    assert [item["bulky"] for item in second["inventory"]] == [True, False]


def test_every_sheet_of_a_workbook_is_read_or_mentioned(check):
    read = check(as_xlsx([["Read me"]], ROWS[:2], ROWS[::2]), "a.xlsx")
    assert len(read.says("warning", None, "left out")["characters"]) == 2


def test_a_formula_without_a_value_is_not_silently_empty(check):
    check(as_xlsx([ROWS[0], [*ROWS[2][:7], "=A2"]]), "a.xlsx").says("warning", None, "H2")


def test_what_is_no_roster_says_so(check, write):
    check("just,some\nwords,here", "a.csv").says("error", 1, "column names")
    check(b"PK\x03\x04 damaged", "a.xlsx").says("error", None, "cannot open")
    check(Path(write(HEADER, "a.csv"))).says("error", None, "empty")
