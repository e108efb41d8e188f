"""A form's export, with questions for headers."""

import csv
import io
import shlex
import shutil
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import openpyxl
import pytest
from samples import DICE, HEADER, files_in

import sheetgen
from sheetgen.games import GAMES
from sheetgen.importing.forms.questions import asked_for, stat_mentioned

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


@pytest.fixture
def imported(cli, check, write):
    """Imports some content. The result has the characters, and what was `said`."""

    def imported(content, *options):
        source = content if isinstance(content, Path) else write(content, "form.csv")
        shutil.rmtree("con", ignore_errors=True)
        result = cli("import", source, "-o", "con", *options)
        characters = check(Path("con"))["characters"]
        return SimpleNamespace(characters=characters, said=result.stderr, status=result.exit_code)

    return imported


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
def test_a_form_is_read_with_one_warning_that_accounts_for_every_column(imported, separator):
    result = imported(export(ANSWERS, separator, above=[["Thaw Con"], []]))
    assert result.said.count("warning") == 1 and all(each in result.said for each in ANSWERS)
    table = [" ".join(line.split()) for line in result.said.split("\n")]
    assert {'"What is your name?" player', '"Timestamp" (left out)'} <= set(table)
    assert result.characters == [CORVINA]


def test_a_cairn_form_keeps_its_free_text_whole(imported):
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
    (linnet,) = imported(export(answers)).characters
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
        ("Emergency contact name", None),
        ("Parent's name", None),
        ("Have you played this game before?", None),
    ],
)
def test_a_question_has_to_name_its_key_plainly(question, key):
    column = asked_for(question, GAMES["rollbard"].roster)
    assert (column and column.name) == key


def test_two_claims_to_a_key_are_never_guessed_between_and_the_mend_works_as_written(imported):
    form = export(ANSWERS | {"Hero's name": "Tallow"})
    said = imported(form).said.splitlines()[0]
    assert "columns 4 and 14 could each be name" in said
    offered = said.split(" or ")[1]
    assert imported(form, *shlex.split(offered)).characters[0]["name"] == "Tallow"


def test_a_needed_key_with_no_question_lists_the_headers_and_the_options(imported):
    form = export({key.replace("Grace", "sneaking"): value for key, value in ANSWERS.items()})
    said = imported(form).said
    assert '--column "HEADER=grace"' in said and "Which die for sneaking?" in said
    assert imported(form, "--column=which die for SNEAKING=Grace").characters == [CORVINA]


def test_headers_that_say_nothing_are_all_named_by_options_with_no_warning(check):
    answers = {"Wer?": "Io", **dict(zip("ABCD", DICE.values(), strict=True))}
    answers |= {"x=y": "Sly, Quick", "Mehr": "Brave", "Privat": "secret"}
    check(export(answers, ";"), "form.csv").says("error", 1, '"HEADER=name"')
    named = [f"{header}={stat}" for header, stat in zip("ABCD", DICE, strict=True)]
    named += ["Wer?=name", "x=y=traits", "Mehr=traits", "Privat="]
    for split, traits in ((False, ["Sly, Quick", "Brave"]), (True, ["Sly", "Quick", "Brave"])):
        (io,) = sheetgen.load("form.csv", column=named, split_commas=split)
        assert [trait["name"] for trait in io.to_dict()["traits"]] == traits


def test_a_form_with_some_plain_keys_is_still_a_form(imported):
    plain = {"What is your name?": "Player name", "What is your character’s name?": "Character"}
    answers = {plain.get(question, question): answer for question, answer in ANSWERS.items()}
    assert imported(export(answers)).characters == [CORVINA]


def test_a_row_that_is_too_long_is_not_quoted(imported):
    result = imported(export(ANSWERS) + export(ANSWERS).splitlines()[1] + ", secret too\n")
    assert "past the last column" in result.said and "secret" not in result.said
    assert result.characters == [CORVINA]


def test_other_sheets_beside_a_roster_or_a_form_are_left_out(imported, check):
    roster = [HEADER.split(","), ["Io", *DICE.values()]]
    form, tables = [ANSWERS, ANSWERS.values()], [["Table", "GM", "Your name"], [1, "Noor", "N"]]
    assert imported(workbook(a=form, b=tables)).characters == [CORVINA]
    book = workbook(a=form, b=tables, c=roster)
    for characters in (imported(book).characters, check(book)["characters"]):
        assert [character["name"] for character in characters] == ["Io"]


SCORES = ",".join(DICE), ",".join(DICE.values())
EXPORTS = {
    "english": "Timestamp,Email Address,name,{},Notes\n2027/01/09 9:12,a@secret.org,Io,{},secret",
    "german": "Zeitstempel,E-Mail-Adresse,name,{},Notes\n9.1.2027 09:12,a@secret.org,Io,{},secret",
    "no time": "Email,name,{},Notes\na@secret.org,Io,{},secret",
    "no address": 'Horodateur,name,{},Notes\n"9 janv. 2027, 9h12",Io,{},secret',
    "named address": "Kontakt,name,{},Pronouns\nAna <a@secret.org>,Io,{},secret",
    "translated": "Zeit,Name,Kraft,Geist,Anmut,Verstand,Notizen\n9.1.27 9:12,Io,{1},secret",
}


@pytest.mark.parametrize("name", EXPORTS)
def test_peoples_answers_print_only_through_import(cli, imported, name):
    result = imported(EXPORTS[name].format(*SCORES))
    assert [each["name"] for each in result.characters] == ["Io"]
    assert "secret" not in f"{result.said} {result.characters} {files_in('con')}"
    for command in (["build", "--keep-going"], ["check"], ["check", "--json"]):
        refused = cli(*command, "form.csv")
        assert (refused.exit_code, "sheetgen import" in refused.output) == (1, True)
        assert "secret" not in refused.output and not Path("output").exists()
    with pytest.raises(sheetgen.SheetgenError, match="sheetgen import"):
        sheetgen.load("form.csv")


def test_a_workbook_of_answers_is_told_by_its_times(check):
    rows = [["Zeit", *HEADER.split(",")], [datetime(2027, 1, 9, 9, 12), "Io", *DICE.values()]]
    check(workbook(a=rows)).says("error", 2, "sheetgen import")
    rows[1][0] = datetime(2027, 1, 9)
    assert len(check(workbook(a=rows))["characters"]) == 1


def test_with_its_telltale_columns_left_out_a_table_is_a_roster(write):
    form = write(EXPORTS["english"].format(*SCORES), "form.csv")
    with pytest.raises(sheetgen.SheetgenError, match="people's answers"):
        sheetgen.load(form, column="Timestamp=")
    (io,) = sheetgen.load(form, column=["Timestamp=", "Email Address=", "Notes="])
    assert io.name == "Io"


def test_a_rosters_own_notes_and_pronouns_are_the_characters(imported, check):
    roster = f"{HEADER},Pronouns,Notes\nIo,6,8,10,12,she/her,Write to zed@corp.net for work."
    (io,) = imported(roster).characters
    assert (io["pronouns"], io["notes"]) == ("she/her", "Write to zed@corp.net for work.")
    assert check(Path("form.csv")).one == io


@pytest.mark.parametrize(
    ("heading", "key"),
    [
        ("Pronouns", None),
        ("What are your pronouns?", None),
        ("Pronouns (he, she, they)", None),
        ("Your pronouns (not your character's)", None),
        ("Any notes?", None),
        ("Tell us about your background", None),
        ("What are your character's pronouns?", "pronouns"),
        ("Pronouns (character)", "pronouns"),
        ("Backstory", "notes"),
    ],
)
def test_what_may_be_about_the_player_is_left_out_until_it_is_named(imported, heading, key):
    form = export(ANSWERS | {heading: "as typed"})
    assert imported(form).characters == [CORVINA | ({key: "as typed"} if key else {})]
    assert imported(form, f"--column={heading}=notes").characters[0]["notes"] == "as typed"


@pytest.mark.parametrize("more", [{"Character name": "Io"}, {"Wie heißt sie?": "Io"}])
def test_microsoft_forms_names_the_player_in_any_language(imported, more):
    start = {"ID": 1, "Startzeit": "9.1.27 9:08:00", "Fertigstellungszeit": "9.1.27 9:12:40"}
    form = export(start | {"E-Mail": "a@example.org", "Name": "Ana Roth"} | more | DICE, ";")
    if "Character name" not in more:
        assert '--column "HEADER=name"' in imported(form).said
    (io,) = imported(form, *(f"--column={each}=name" for each in more if "?" in each)).characters
    assert (io["player"], io["name"]) == ("Ana Roth", "Io")


@pytest.mark.parametrize(
    "typed", ["Ana <ana@example.org>", "Ana (ana@example.org)", "ana@example.org, Ana"]
)
def test_an_address_goes_with_its_brackets(imported, typed):
    assert (
        imported(export(ANSWERS | {"What is your name?": typed})).characters[0]["player"] == "Ana"
    )


def test_a_question_may_have_full_width_brackets(imported):
    wide = {key.replace("’s name?", " name（or leave blank）"): x for key, x in ANSWERS.items()}
    assert imported(export(wide)).characters == [CORVINA]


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


@pytest.mark.parametrize(
    ("second", "names", "said"),
    [
        ("9/1/27 9:30,sam@a.org,Sam,Bo,1", ["Bo"], "row 3 is the same person's later answer"),
        ("9/1/27 9:30,,sam,Io,Table 2", ["Io"], "later answer"),
        ("9/1/27 8:30,sam@a.org,Sam,Bo,1", ["Io"], "row 2 is the same person's later answer"),
        ("9/1/27 9:30,sam@a.org,Kit,Bo,1", ["Bo", "Io"], ""),  # A parent's two children.
        ("9/1/27 9:30,sam@a.org,Sam,Bo,2", ["Bo", "Io"], ""),
        ("9/1/27 9:30,sam@b.org,Sam,Bo,1", ["Bo", "Io"], ""),
        ("9/1/27 9:00,sam@a.org,Sam,Bo,1", ["Bo", "Io"], "both are kept"),
        ("2/2/27 9:00,sam@a.org,Sam,Bo,1", ["Bo", "Io"], "both are kept"),
        ("2/2/27 9:00,,Sam,Bo,1,6,8,10,12\n13/1/27 9:00,,Al,Cy,1", ["Bo", "Cy"], "later answer"),
    ],
)
def test_who_is_one_person(imported, second, names, said):
    rows = ["9/1/27 9:00,sam@a.org,Sam,Io,1", second]
    head = f"Time,Email,Player,Name,Table,{SCORES[0]}\n"
    result = imported(head + "".join(f"{row},6,8,10,12\n" for row in rows))
    assert sorted(each["name"] for each in result.characters) == names
    assert said in result.said
    assert said or "same person" not in result.said
