"""From a form's export to a file for each player, and the changes that come later."""

import re
from pathlib import Path
from random import Random

import pytest
from exports import (
    EXPECTED,
    ONE,
    PLAYERS,
    SCORES,
    SERVICES,
    THREE,
    TWO,
    Player,
    as_csv,
    exported,
    google,
    rows_of,
)
from pdfs import Pdf
from samples import EFFORT, WREN, edit, files_in

from sheetgen.core.files.ledger import LEDGER


@pytest.fixture
def run(cli):
    def run(players=PLAYERS, *more, service=google):
        return cli("import", exported(service, players), "-o", "con", *more)

    return run


@pytest.fixture
def by_player(check):
    return lambda: {each["player"]: each for each in check(Path("con"))["characters"]}


def contents():
    return {path.name: path.read_text("utf-8") for path in Path("con").glob("*.yaml")}


def everything():
    """Return all that is stored, with History and the record."""
    return repr([path.read_bytes() for path in Path("con").rglob("*") if path.is_file()])


def changed(name, **values):
    return [each._replace(**values) if each.name == name else each for each in PLAYERS]


@pytest.mark.parametrize("service", SERVICES)
def test_an_export_needs_no_option_and_no_edit(run, by_player, service):
    result = run(PLAYERS, "--seed=1", service=service)  # One pregen's concept has "secret" in it.
    assert result.exit_code == 0, result.stderr
    found = by_player()
    pregens = [player for player, (_, name) in EXPECTED.items() if name is None]
    assert result.stderr.count(" pregen, ") == len(pregens)
    assert {
        player: (each["game"], None if player in pregens else each["name"])
        for player, each in found.items()
    } == EXPECTED
    axe, rope = found["Bram de Wit"]["inventory"]
    assert (axe["damage"], axe["bulky"], rope["name"]) == ("d8", True, "Rope")
    assert found["Will Tanaka"]["stats"] == {"str": 12, "dex": 9, "wil": 14}
    assert found["Inês Costa"]["traits"] == [{"name": "Sly"}]
    assert found["Noor Haddad"]["table"] == THREE
    assert "secret" not in result.output + everything()


def test_the_second_command_prints_the_packets(run, cli):
    run(PLAYERS[:3])
    assert cli("build", "con", "--packets", "--tents", "--strict", "-o", "out").exit_code == 0
    assert files_in("out") == ["table-1-the-mill.pdf", "table-2-owl-barrow.pdf"]
    assert Pdf("out/table-1-the-mill.pdf").lacks(["Inês Costa Corvina Grace Okafor"]) == []


@pytest.mark.parametrize("seed", range(20 * EFFORT))
def test_no_private_answer_reaches_a_file_or_a_message(cli, write, seed):
    """The columns come in any order, some rows slip, and the header may be gone."""
    random = Random(seed)
    players = [each._replace(private=f"secret {at}, secret") for at, each in enumerate(PLAYERS)]
    rows = rows_of(random.choice(SERVICES), players)
    order = random.sample(range(len(rows[0])), len(rows[0]))
    rows = [[str(row[at]) for at in order] for row in rows]
    for row in random.sample(rows[1:], random.randint(0, 2)):
        at = random.randrange(len(row))
        row[at : at + 1] = random.choice([[], ["", row[at]]])
    file = write(as_csv(rows[random.random() < 0.15 :]), "answers.csv")
    said = cli("import", file, "--seed=1", "-o", "con").output
    said += cli("generate", "--players", file, "--seed=1", "-o", "con").output
    assert re.findall(r"secret ?\d|example.com", said + everything()) == []
    assert "example.com" not in cli("check", "--json", file).output


def test_a_row_with_a_mistake_is_written_and_its_mend_is_kept(run, by_player):
    players = changed("Will Tanaka", scores=("not rolled yet", *SCORES[1:]))
    result = run(players)
    assert result.exit_code == 1
    assert "will-tanaka.yaml:" in result.stderr and "not rolled yet" in result.stderr
    file = Path("con/will-tanaka.yaml")
    file.write_text(file.read_text("utf-8").replace("not rolled yet", "7"), "utf-8")
    assert run(players, "--update").exit_code == 0
    assert by_player()["Will Tanaka"]["stats"]["str"] == 7


def test_a_slipped_row_is_named_and_the_others_are_written(cli, write):
    rows = rows_of(google)
    del rows[2][0]
    result = cli("import", write(as_csv(rows), "answers.csv"), "-o", "con", "--seed=1")
    assert result.exit_code == 1 and "row 3: it has 17 cells" in result.stderr
    assert len(contents()) == 5


def test_no_two_at_a_table_get_the_same_pregen_even_when_one_comes_late(run, by_player):
    players = [Player(f"Guest{n} X", TWO, "Cairn") for n in range(11)]
    run(players[:6], "--seed=1")
    run(players, "--seed=1")
    party = by_player().values()
    assert [len({each[key] for each in party}) for key in ("name", "background")] == [11, 11]


def test_the_same_export_changes_nothing(run):
    run()
    before = contents()
    again = run(PLAYERS, "--update")
    assert (again.stdout, contents()) == ("", before)
    assert "6 players: up to date" in again.stderr


def test_late_changes_are_listed_and_then_applied(run, cli, write, by_player):
    run()
    pregen = by_player()["Noor Haddad"]
    file = Path("con/noor-haddad.yaml")
    file.write_text(f"# Paid\n{file.read_text('utf-8')}large_print: yes\n", "utf-8")
    before = contents()
    players = [*changed("Noor Haddad", table=TWO), Player("Ola Berg", ONE)]

    rows = rows_of(google, players)
    del rows[-2]
    export = write(as_csv(rows), "answers.csv")

    listed = cli("import", export, "-o", "con").stderr
    assert f"table: from {THREE} to {TWO}" in listed and "add --update" in listed
    assert contents().keys() - before.keys() == {"ola-berg.yaml"}
    assert before.items() <= contents().items()

    applied = cli("import", export, "-o", "con", "--update").stderr
    assert f"This import has changed {TWO} and {THREE}." in applied
    assert f"Femi Ade, of {TWO}, is no longer in the source" in applied
    assert by_player()["Noor Haddad"] == pregen | {"table": TWO, "large_print": True}
    assert contents()["noor-haddad.yaml"].startswith("# Paid\n")
    assert contents()["femi-ade.yaml"] == before["femi-ade.yaml"]


def test_corrections_stay_and_only_the_tables_that_changed_are_named(run, by_player):
    run()
    edit(
        "con/will-tanaka.yaml",
        by_player()["Will Tanaka"]["table"],
        "Table 4",
        "hp:",
        "inventory: [Sword]\nhp:",
    )
    Path("con/femi-ade.yaml").unlink()
    before = contents()
    again = run(PLAYERS, "--update")
    assert (again.stdout, contents(), "Femi" in again.stderr) == ("", before, False)
    later = run(changed("Inês Costa", character="Corvo"), "--update")
    assert f"This import has changed {ONE}." in later.stderr
    assert later.stdout.split() == [str(Path("con/inês-costa.yaml"))]


def test_a_folder_with_no_record_loses_nothing_at_its_first_update(run):
    run()
    Path("con", LEDGER).unlink()
    edit("con/noor-haddad.yaml", THREE, "Table 4")
    edit("con/will-tanaka.yaml", "str: 12", "str: 7")
    before = contents()
    said = run(PLAYERS, "--update").stderr
    assert (contents(), said.count("yours stays")) == (before, 2)


def test_the_choice_of_columns_holds_until_it_is_changed(run, by_player):
    run(PLAYERS, "--column", "Notes=notes")
    run(changed("Will Tanaka", private="likes maps"), "--update")
    assert by_player()["Will Tanaka"]["notes"] == "likes maps"
    for more in (["--column", "Notes="], []):
        run(PLAYERS, "--update", *more)
        assert "notes" not in by_player()["Will Tanaka"]
    assert "secret" not in Path("con", LEDGER).read_text("utf-8")


def test_a_column_is_taken_back_by_the_update_that_follows_a_look(run, by_player):
    run(PLAYERS, "--column", "Notes=notes")
    assert "notes: removed" in run(PLAYERS, "--column", "Notes=").output
    run(PLAYERS, "--column", "Notes=", "--update")
    assert "notes" not in by_player()["Will Tanaka"]


@pytest.mark.parametrize("is_in_the_file", [True, False])
def test_a_name_is_mended_on_either_side(run, by_player, is_in_the_file):
    typo = [*PLAYERS, Player("jon smtih", ONE)]
    run(typo)
    pregen = by_player()["jon smtih"]
    if is_in_the_file:
        edit("con/jon-smtih.yaml", "jon smtih", "Jon Smith")
    run(typo if is_in_the_file else [*PLAYERS, Player("Jon Smith", ONE)], "--update")
    assert (len(contents()), by_player()["Jon Smith"]) == (7, pregen | {"player": "Jon Smith"})


ANSWERS = """\
Timestamp,Player,Character name,STR,DEX,WIL,HP,What are you carrying?,Notes
2027/01/09 9:11:00,Ann,Ash,9,9,9,3,Rope,secret
2027/01/09 9:12:00,Bob,Elm,7,7,7,2,Lamp,secret
"""


@pytest.fixture
def answers(cli, write):
    return lambda text, *more: cli("import", write(text, "a.csv"), "-o", "con", "--update", *more)


@pytest.mark.parametrize(
    "later",
    [
        ANSWERS.replace("What are you carrying?", "Your kit"),
        "Timestamp,Player\n2027/01/09 9:11:00,Ann",
    ],
)
def test_a_column_that_is_gone_takes_nothing_away(answers, later):
    answers(ANSWERS)
    before = contents()
    assert "inventory" in answers(later).stderr.partition("no column gives")[2]
    assert contents() == before


def test_a_column_that_is_taken_back_leaves_those_who_have_left_too(answers):
    answers(ANSWERS, "--column", "Notes=notes")
    left_out = ["--column", "Notes=", "--column", "What are you carrying?="]
    said = answers(ANSWERS.rpartition("2027")[0], *left_out).stderr
    assert "inventory and notes is now left out" in said
    assert "empty its History" in said
    for name in (LEDGER, "ann.yaml", "bob.yaml"):
        assert "secret" not in edit(f"con/{name}")
        assert "Lamp" not in edit(f"con/{name}")


def test_namesakes_are_not_paired_by_their_order(cli, check, write):
    head = "name,str,dex,wil,hp,background\n"
    cli("import", write(f"{head}Ash,9,9,9,1,Smith\nAsh,7,7,7,2,Monk", "club.csv"), "-o", "con")
    edit("con/ash.yaml", "Smith", "Smith\ngold: 5")
    write(f"{head}Ash,7,7,7,4,Monk\nAsh,9,9,9,3,Smith", "club.csv")
    cli("import", "club.csv", "-o", "con", "--update")
    found = [(x["background"], x["hp"], x.get("gold")) for x in check(Path("con"))["characters"]]
    assert found == [("Smith", 3, 5), ("Monk", 4, None)]

    before = contents()
    write(f"{head}Ash,7,7,7,4,Nun\nAsh,9,9,9,3,Cook", "club.csv")
    said = cli("import", "club.csv", "-o", "con", "--update").stderr
    assert said.count("no longer in the source") == 2
    assert before.items() < contents().items()


def test_a_row_is_known_by_its_time_however_that_is_written(answers):
    answers(ANSWERS)
    answers(ANSWERS.replace("2027/01/09 9", "2027-01-09 09").replace("Bob,Elm", "Robert,Oak"))
    assert list(map(str, files_in("con"))) == ["ann.yaml", "bob.yaml"]


@pytest.mark.parametrize("way", ["renamed and mended", "pasted"])
def test_a_file_that_was_moved_by_hand_is_followed(answers, write, way):
    answers(ANSWERS)
    bob = edit("con/bob.yaml")
    Path("con/bob.yaml").unlink()
    if way == "pasted":
        file = write(f"{edit('con/ann.yaml')}---\n{bob}", "con/ann.yaml")
    else:
        file = write(bob.replace("Bob", "Robert"), "con/sat/robert.yaml")
    answers(ANSWERS.replace("Lamp", "Torch"))
    assert "Torch" in edit(file)


def test_a_source_changes_only_its_own_files(cli, write):
    wren = write(f"{WREN}player: Sam\n", "con/campaign/wren.yaml")
    header = "Timestamp,Player,Character name,STR,DEX,WIL,HP\n"
    for day, row in {
        "sat": "2027-01-09,Sam,Ash,9,9,9,3",
        "sun": "2027-01-10,Sam,Elm,7,7,7,2",
    }.items():
        cli("import", write(header + row, f"{day}.csv"), "-o", "con", "--update")
    assert files_in("con") == ["campaign", "sam-2.yaml", "sam.yaml"]
    assert "Ash" in edit("con/sam.yaml") and edit(wren) == f"{WREN}player: Sam\n"


def test_a_roster_that_was_imported_does_not_print_beside_its_files(cli, check, write):
    roster = write("game,name,str,dex,wil,hp\ncairn,Ash,9,9,9,3\ncairn,Elm,7,7,7,2", "roster.csv")
    cli("import", roster)
    assert files_in(".") == ["ash.yaml", "elm.yaml", "roster.csv"]
    assert [len(check(each)["characters"]) for each in (Path(), roster)] == [2, 2]


def test_a_players_own_character_takes_the_place_of_their_pregen(run, by_player):
    run()
    run(changed("Noor Haddad", character="Sedge", scores=SCORES), "--update")
    sedge = by_player()["Noor Haddad"]
    assert (sedge["name"], sedge["inventory"], "background" in sedge) == ("Sedge", [], False)


def test_a_bare_notes_column_is_imported_once_it_is_named(run, by_player):
    run(PLAYERS, "--column", "Notes=notes")
    assert by_player()["Will Tanaka"]["notes"] == "secret: no spiders"


def test_generate_keeps_each_rows_game(cli, by_player):
    cli("generate", "--players", exported(google), "-o", "con")
    games = {player: each["game"] for player, each in by_player().items()}
    assert games == {player: game for player, (game, _) in EXPECTED.items()}


def test_with_no_header_no_answer_is_shown(cli, write):
    rows = [["Grace", "secret@example.com", "Will", "Table 1"], ["Io", "x@example.com", "", "2"]]
    for command in ("import", "check"):
        said = cli(command, write(as_csv(rows), "answers.csv")).stderr
        assert "error" in said and "Grace" not in said and "secret" not in said


def test_a_question_that_microsoft_forms_has_numbered_is_the_same_question(cli, write, by_player):
    rows = "Completion time,Name,Hero name,STR,DEX,WIL,HP,Hero name2\n2027-01-09,Bo,,9,9,9,3,Moss"
    cli("import", write(rows, "answers.csv"), "-o", "con")
    assert by_player()["Bo"]["name"] == "Moss"


def test_answers_that_ask_for_nothing_in_particular(run, by_player):
    bo = Player("Bo", TWO, "Anything but Rollbard", "Surprise me!")
    assert run([PLAYERS[1], bo, Player("Al", "No preference")]).exit_code == 0
    assert (by_player()["Bo"]["game"], "table" in by_player()["Al"]) == ("cairn", False)
