"""Rosters as they look after someone has worked on them in a spreadsheet program."""

import datetime
import json

import pytest
from odf import table
from samples import HEADER, OSRIC
from workbooks import as_ods, as_xlsx, ods_cell, ods_row, xlsx_book, xlsx_bytes

TOP = [*HEADER.split(","), "player"]
DICE = [6, 8, 10, 12]
ROWS = [TOP, ["A", *DICE, "Sam"], ["B", *DICE], ["C", *DICE]]


def players(read):
    return [character.get("player") for character in read["characters"]]


def test_a_cell_merged_over_several_rows_is_in_each(check):
    book = xlsx_book([*ROWS[:3], [], ROWS[3]])
    book.active.merge_cells("F2:F4")
    read = check(xlsx_bytes(book), "a.xlsx")
    assert (players(read), read["problems"]) == (["Sam", "Sam", None], [])
    merged = ["A", *DICE, ods_cell("Sam", numberrowsspanned=2)]
    rows = [TOP, merged, [*ROWS[2], table.CoveredTableCell()], ROWS[3]]
    assert players(check(as_ods(rows), "a.ods")) == ["Sam", "Sam", None]


def test_hidden_sheets_and_rows_are_printed_with_a_warning(check):
    book = xlsx_book(ROWS, [TOP, ["D", *DICE]])
    book.worksheets[0].row_dimensions[3].hidden = book.worksheets[0].row_dimensions[9].hidden = True
    book.worksheets[1].sheet_state = "hidden"
    read = check(xlsx_bytes(book), "a.xlsx")
    rows, sheet = (each["message"] for each in read["problems"])
    assert '"Club 1"' in rows and "too: row 3;" in rows and '"Club 2"' in sheet
    assert len(read["characters"]) == 4
    hidden = [ods_row(row, visibility="collapse") for row in ROWS[2:]]
    read = check(as_ods([*ROWS[:2], *hidden]), "a.ods").says("warning", 1, "row 3 and 4")
    assert len(read["characters"]) == 3


@pytest.mark.parametrize("total", [["Total", 18, 24, 30, 36], ["TOTAL:", "", "24.0"], ["Totals"]])
def test_a_last_row_of_sums_is_left_out(check, total):
    read = check(as_xlsx([*ROWS, [], total]), "a.xlsx").says("warning", 6, "adds up")
    assert len(read["characters"]) == 3


def test_a_character_may_be_called_total(check):
    read = check(as_xlsx([*ROWS, ["Total", *DICE]]), "a.xlsx")
    assert (read["characters"][-1]["name"], read["problems"]) == ("Total", [])


@pytest.mark.parametrize(
    ("value", "format", "shown"), [(7, "000", "007"), (0.5, "0%", "50%"), (1200, "#,##0", "1,200")]
)
def test_a_number_in_a_text_column_is_printed_as_shown(check, value, format, shown):
    book = xlsx_book([TOP, ["A", *DICE, value]])
    book.active["F2"].number_format = book.active["B2"].number_format = format
    assert check(xlsx_bytes(book), "a.xlsx").one["player"] == shown
    cell = ods_cell(shown, valuetype="float", value=value)
    assert check(as_ods([TOP, ["A", *DICE, cell]]), "a.ods").one["player"] == shown


def test_a_date_in_a_text_column_is_as_shown_or_named(check):
    book = xlsx_book([TOP, ["A", *DICE, datetime.date(2026, 3, 4)]])
    book.active["F2"].number_format = "d-mmm"
    check(xlsx_bytes(book), "a.xlsx").says("warning", 2, 'row 2, column "player"', "2026-03-04")
    cell = ods_cell("4-Mar", valuetype="date", datevalue="2026-03-04")
    assert check(as_ods([TOP, ["A", *DICE, cell]]), "a.ods").one["player"] == "4-Mar"


@pytest.mark.parametrize(
    ("separator", "cell"),
    [("\t", '"Never again," she said'), ("\t", '"Run" and "hide"'), (",", '"Lucky" Jack')],
)
def test_a_cell_that_only_starts_with_a_quotation_is_as_typed(check, separator, cell):
    rows = [TOP, ['"A"', *DICE, cell], ["B", *DICE, '"padded" ']]
    read = check("\n".join(separator.join(map(str, row)) for row in rows), "a.tsv")
    assert (read["characters"][0]["name"], players(read)) == ("A", [cell, "padded"])


def test_a_warning_that_is_the_same_for_many_rows_is_said_once(cli, write):
    rows = "".join(f'\nHero {n},6,8,10,12,"a, b, c"' for n in range(80))
    write(f"{HEADER},traits{rows}\nBad,7,8,10,12,\nBad,7,8,10,12,", "a.csv")
    warning, *errors = cli("check", "a.csv").stderr.splitlines()
    assert warning.startswith("a.csv:2:6: warning: row 2")
    assert (warning.endswith("in 80 rows: 2, 3, 4, 5, 6 and 75 more"), len(errors)) == (True, 2)
    assert len(json.loads(cli("check", "a.csv", "--json").stdout)["problems"]) == 82


def test_a_few_warnings_or_different_ones_are_each_said(cli, write):
    write(OSRIC + "inventory:\n" + "".join(f"- Axe{'e' * n} d8 sharp\n" for n in range(5)))
    assert cli("check", "hero.yaml").stderr.count("warning") == 5
