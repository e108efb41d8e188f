"""A form's export, with questions for headers."""

import csv
import io
import shlex
from pathlib import Path

import openpyxl
import pytest
from pdfs import Pdf
from samples import DICE, HEADER

import sheetgen
from sheetgen.games import GAMES
from sheetgen.reading.questions import asked_for, stat_mentioned

ANSWERS = {
    "Timestamp": "2027/01/09 9:12:40",
    "Email Address": "secret@example.com",
    "What is your name?": "Inês",
    "What is your character’s name?": "Corvina",
    "Which table did you sign up for?": "Table 5",
    "Describe your character in one line": "Candle thief, afraid of the dark",
    **{f"Which die for {stat.title()}?": die for stat, die in DICE.items()},
    "Pick up to three traits": "Sly, Quick (on stairs, mostly)",
    "What are you carrying?": "rope, lantern",
    "Any access needs?": "secretly deaf",
}
CORVINA = {
    "game": "rollbard",
    "name": "Corvina",
    "player": "Inês",
    "table": "Table 5",
    "concept": "Candle thief, afraid of the dark",
    "stats": DICE,
    "traits": [{"name": "Sly"}, {"name": "Quick (on stairs, mostly)"}],
    "inventory": [{"name": "rope"}, {"name": "lantern"}],
}


def export(answers, separator=",", above=()):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows([*above, answers, answers.values()])
    return out.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(list(row))
    book.save("form.xlsx")
    return Path("form.xlsx")


@pytest.mark.parametrize("separator", ",;\t")
def test_a_form_is_read_with_one_warning_that_accounts_for_every_column(check, separator):
    checked = check(export(ANSWERS, separator, above=[["Thaw Con"], []]), "form.csv")
    checked.says("warning", 3, *ANSWERS)
    table = [" ".join(line.split()) for line in checked["problems"][0]["message"].split("\n")]
    assert {'"What is your name?" player', '"Timestamp" (left out)'} <= set(table)
    assert checked["characters"] == [CORVINA]


def test_a_cairn_form_keeps_its_free_text_whole(check):
    answers = {
        "Your full name": "Bram",
        "1. Hero's name": "Linnet",
        "Describe your character": "Thin, quick",
        "Your scores [STR]": "8",
        "How nimble are they, as DEX, out of 18?": "15",
        "What is your Willpower?": "11",
        "How many hit points?": "3",
        "List your gear": "Bow (d6, bulky), Knife (d6)",
        "What is your greatest strength?": "secret",
    }
    (linnet,) = check(export(answers), "form.csv").says("warning", 1)["characters"]
    assert (linnet["player"], linnet["description"], linnet["hp"]) == ("Bram", "Thin, quick", 3)
    assert linnet["stats"] == {"str": 8, "dex": 15, "wil": 11}
    assert [item["damage"] for item in linnet["inventory"]] == ["d6", "d6"]


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("What should we call your character?", "name"),
        ("Name of your hero (or make one up)", "name"),
        ("Your name", "player"),
        ("What should we call you?", "player"),
        ("Table number", "table"),
        ("Who is your Game Master?", "gm"),
        ("What are your pronouns?", "pronouns"),
        ("Second trait", "traits"),
        ("Pick up to 3 traits. Choose well", "traits"),
        ("Your character's backstory", "notes"),
        ("Which game?", "game"),
        ("Which table have you been assigned?", "table"),
        ("Character name - leave blank for a pregen", "name"),
        ("If you bring a character, what is their name?", "name"),
        ("Who are you?", "player"),
        ("What gear does your character carry?", "inventory"),
        ("Accessibility needs (Large print)", "large_print"),
        ("Character notes (for the GM's eyes only)", None),
        ("Who would you like at your table?", None),
        ("Tell us about your background", None),
        ("Anything your GM should know?", None),
        ("Would you like to GM?", None),
        ("Are you a new player?", None),
        ("Might you be late?", None),
        ("Who do you want at your table, if we can?", None),
        ("Any notes?", None),
        ("Emergency contact name", None),
        ("Parent's name", None),
        ("Have you played this game before?", None),
    ],
)
def test_a_question_has_to_name_its_key_plainly(question, key):
    column = asked_for(question, GAMES["rollbard"].roster)
    assert (column and column.name) == key


def test_two_claims_to_a_key_are_never_guessed_between_and_the_mend_works_as_written(check, cli):
    checked = check(export(ANSWERS | {'Your "real" name': "I. Costa"}), "form.csv")
    checked.says("error", 1, "columns 3 and 14 could each be player")
    offered = checked["problems"][0]["message"].split(" or ")[1]
    assert offered == '--column "Your real name=player"'
    assert (
        '"player": "I. Costa"' in cli("check", "--json", "form.csv", *shlex.split(offered)).stdout
    )


def test_a_needed_key_with_no_question_lists_the_headers_and_the_options(check):
    answers = {key.replace("Grace", "sneaking"): value for key, value in ANSWERS.items()}
    checked = check(export(answers), "form.csv")
    checked.says("error", 1, '--column "HEADER=grace"', "Which die for sneaking?")
    with pytest.warns(sheetgen.SheetgenWarning, match="read like this"):
        (corvina,) = sheetgen.load("form.csv", column="which die for SNEAKING=Grace")
    assert corvina.to_dict() == CORVINA


def test_headers_that_say_nothing_are_all_named_by_options_with_no_warning(check):
    answers = {"Wer?": "Io", **dict(zip("ABCD", DICE.values(), strict=True))}
    answers |= {"x=y": "Sly, Quick", "Mehr": "Brave", "Privat": "secret"}
    check(export(answers, ";"), "form.csv").says("error", 1, '"HEADER=name"')
    named = [f"{header}={stat}" for header, stat in zip("ABCD", DICE, strict=True)]
    named += ["Wer?=name", "x=y=traits", "Mehr=traits", "Privat="]
    for split, traits in ((False, ["Sly, Quick", "Brave"]), (True, ["Sly", "Quick", "Brave"])):
        (io,) = sheetgen.load("form.csv", column=named, split_commas=split)
        assert [trait["name"] for trait in io.to_dict()["traits"]] == traits


def test_a_form_with_some_plain_keys_is_still_a_form(check):
    plain = {"What is your name?": "Player name", "What is your character’s name?": "Character"}
    answers = {plain.get(question, question): answer for question, answer in ANSWERS.items()}
    assert check(export(answers), "form.csv")["characters"] == [CORVINA]


def test_what_is_left_out_reaches_no_page_file_or_message(cli, write):
    slipped = export(ANSWERS) + export(ANSWERS).splitlines()[1] + ", secret too\n"
    result = cli("build", write(slipped, "form.csv"), "--packets", "--keep-going", "-o", "a.pdf")
    assert "past the last column" in result.stderr and "Corvina" in Pdf("a.pdf").text()
    said = result.output + cli("check", "--json", "form.csv").output + Pdf("a.pdf").text()
    assert "secret" not in said


def test_a_question_among_keys_is_read_and_the_keys_are_read_as_ever(check):
    row = {"name": "Io", **DICE, "traits": "Sly, Quick", "What are you carrying?": "rope"}
    (io,) = check(export(row), "club.csv").says("warning", 1, "read like this")["characters"]
    assert (io["traits"], io["inventory"]) == ([{"name": "Sly, Quick"}], [{"name": "rope"}])


def test_other_sheets_beside_a_roster_or_a_form_are_left_out(check):
    roster = [HEADER.split(","), ["Io", *DICE.values()]]
    form, tables = [ANSWERS, ANSWERS.values()], [["Table", "GM", "Your name"], [1, "Noor", "N"]]
    for sheets, name in (({"a": form, "b": tables, "c": roster}, "Io"), ({"a": form}, "Corvina")):
        checked = check(workbook(**sheets, d=tables))
        assert [character["name"] for character in checked["characters"]] == [name]
        assert {problem["severity"] for problem in checked["problems"]} == {"warning"}


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        (["name"], 2, "write it as"),
        (["name=nmae"], 2, 'did you mean "name"'),
        (["name=player", "Name="], 2, "two keys"),
        (["mihgt=notes"], 1, 'no roster has a column "mihgt"; did you mean "might"'),
    ],
)
def test_a_column_option_that_makes_no_sense(cli, write, options, status, said):
    roster = write(f"{HEADER}\nIo,6,8,10,12", "club.csv")
    result = cli("check", roster, *(f"--column={option}" for option in options))
    assert (result.exit_code, said in result.stderr) == (status, True), result.stderr


@pytest.mark.parametrize("question", ["Your Discord name", "Character notes (medical, access)"])
def test_a_question_with_a_private_word_is_never_read(question):
    assert asked_for(question, GAMES["rollbard"].roster) is None


def test_a_question_that_mentions_two_stats_is_neither():
    roster = GAMES["rollbard"].roster
    assert stat_mentioned("How much Might lurks within?", roster).name == "might"
    assert stat_mentioned("Where does Might end and Grace begin?", roster) is None


@pytest.mark.parametrize("question", ["How many guests will you bring?", "What might you bring?"])
def test_a_verb_is_not_a_stat(question):
    assert [stat_mentioned(question, game.roster) for game in GAMES.values()] == [None, None]
