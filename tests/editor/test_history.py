"""No version is lost, and each action is on its own document."""

import random
from pathlib import Path

import pytest
from samples import EFFORT, HEADER, OSRIC, WREN, edit

import sheetgen
from sheetgen.authoring import history
from sheetgen.core.files.writing import bytes_at


def kept(client):
    """Return the texts that History has, the newest first."""
    client.documents()
    versions = reversed(history.History().everything())
    return [each.path.read_text() for each in versions if each.file.name[0] != "."]


def party(*names):
    return "---\n".join(map(named, names))


def names(client):
    return [each["name"] for each in client.documents()]


def named(name):
    return WREN.replace("Wren", name)


@pytest.mark.parametrize("seed", range(4 * EFFORT))
def test_every_version_that_was_shown_as_saved_is_in_the_history(client, write, seed):
    """Edits, outside writes, reloads, restarts and deletes come in any order."""
    chance, saved = random.Random(seed), set()
    path = write(f"{named('A')}---\n{named('B')}", "a.yaml")
    asked = client.open("a.yaml", 1)
    for step in range(60):
        action = chance.choice(["edit"] * 5 + ["write", "insert", "reload", "delete", "restart"])
        if action == "edit" and asked:
            if "trouble" not in client.set(asked, ["notes"], f"step {step}"):
                saved.add(path.read_text())
                (edited,) = (x for x in path.read_text().split("---") if f"step {step}\n" in x)
                assert f"name: {asked['link']['name']}\n" in edited
        elif action == "write":
            write(named(f"W{step}"), path)
        elif action == "insert" and path.exists():
            write(f"{named(f'I{step}')}---\n{path.read_text()}", path)
        elif action == "restart":
            client = type(client)()
        elif documents := client.documents():
            chosen = chance.choice(documents)
            if action == "delete":
                saved.add(path.read_text())
                assert client.post("delete", documents=[chosen]).status_code == 200
                others = [each["name"] for each in documents if each != chosen]
                assert [each["name"] for each in client.documents()] == others
            else:
                asked = client.open("a.yaml", chosen["number"])
    assert len(saved) > 3
    assert saved - set(kept(client)) == set()


def test_a_version_that_another_program_replaced_is_restored(client, write):
    path = write(WREN, "a.yaml")
    client.documents()
    write(named("Theirs"), path)
    new, old = client.history()
    assert [new["cause"], old["cause"]] == ["changed-elsewhere", "found"]
    assert new["changes"] == ["Theirs, Name: from Wren to Theirs"]
    time = client.post("restore", **old).json["time"]
    assert path.read_text() == WREN
    client.post("undo", time=time)
    assert path.read_text() == named("Theirs")


def test_deleted_files_of_one_name_each_come_back_with_those_of_earlier_releases(client, write):
    write(named("Old"), ".sheetgen-trash/a.yaml")
    write(named("Cut"), ".sheetgen-history/a.yaml/5-removed.yaml")
    write(named("Ours"), "a.yaml")
    client.post("delete", documents=client.documents())
    write(named("Theirs"), "a.yaml")
    client.documents()
    Path("a.yaml").unlink()
    for row in client.history(onlyDeleted=True):
        client.post("undo", **row)
    assert sorted(names(client)) == ["Cut", "Old", "Ours", "Theirs"]


@pytest.mark.parametrize("gone", range(3))
@pytest.mark.parametrize("as_a_list", [False, True])
def test_a_deleted_document_comes_back_where_it_was(client, write, gone, as_a_list):
    lines = "".join(f"- {{handout: {name}, text: X}}\n" for name in "ABC")
    path = write(lines if as_a_list else party(*"ABC"), "a.yaml")
    before = path.read_text()
    time = client.post("delete", documents=[client.documents()[gone]]).json["time"]
    assert client.history()[0]["changes"] == [f"{'ABC'[gone]}: deleted"]
    other = "A" if gone else "C"
    edit(path, f": {other}", f": {other}2")
    client.post("undo", time=time)
    assert path.read_text() == before.replace(f": {other}", f": {other}2")


def test_one_characters_change_is_undone_alone_and_a_restore_of_several_asks(client, write):
    path = write(party("Al", "Ben"), "a.yaml")
    for number, notes in enumerate(["Wrong", "Right"]):
        client.set(client.open("a.yaml", number), ["notes"], notes)
    _, wrong, found = client.history()
    asked = client.post("restore", **found)
    assert (asked.status_code, "Ben, Notes: removed" in asked.json["message"]) == (428, True)
    client.post("undo", **wrong)
    assert path.read_text() == party("Al", "Ben") + "notes: Right\n"


def test_a_row_says_all_that_was_typed_in_the_games_words(client, write):
    asked = client.open(write(f"{OSRIC}gold: 3\n").name)
    for key, values in (("hp", ["1", "12"]), ("gold", ["4", "40"])):
        time = 0
        for value in values:
            time = client.set(asked | {"joins": time}, [key], value)["time"]
            asked = client.open("hero.yaml")
    said = [row["changes"] for row in client.history()[:2]]
    assert said == [["Osric, Gold: from 3 to 40"], ["Osric, HP: from 4 to 12"]]


def test_undo_and_redo_keep_to_their_document_and_outlast_a_restart(client, write):
    path = write(party("Al", "Ben"), "a.yaml")
    al, ben = (client.open("a.yaml", number) for number in range(2))
    client.set(al, ["notes"], "one")
    client.set(ben, ["notes"], "his")
    client.set(al, ["notes"], "two")
    client, seen = type(client)(), []
    for redo in (False, False, False, True, True, True, False):
        client.step(al, redo=redo)
        seen.append([each.to_dict().get("notes") for each in sheetgen.load(path)])
    assert seen == [[x, "his"] for x in ("one", None, None, "one", "two", "two", "one")]
    client.set(al, ["notes"], "three")
    assert "nothing to redo" in client.step(al, redo=True)["message"]


def test_undo_never_turns_a_character_into_another(client, write):
    write(named("Zed") + "notes: old", "zed.yaml")
    client.post("delete", documents=client.documents())
    client.post("new", game="rollbard", kind="character", name="Zed")
    assert "nothing to undo" in client.step(client.open("zed.yaml"))["message"]
    path = write(party("Al", "Ben", "Col"), "a.yaml")
    ben, col = (client.open("a.yaml", number) for number in (1, 2))
    write(party("Al", "Col", "Dee"), path)
    assert client.post("open", **ben).json["message"] == "Ben is no longer in a.yaml"
    client.step(col)
    assert path.read_text() == party("Al", "Col", "Dee")


def test_history_follows_a_rename_and_lists_nothing_as_deleted(client, write):
    client.set(client.open(write(WREN, "a.yaml").name), ["notes"], "X")
    for old, new in ("ab", "bc"):
        client.post("rename", file=f"{old}.yaml", name=new)
    write(named("Other"), "a.yaml")
    rows = client.history(file="c.yaml")
    assert [row["cause"] for row in rows] == ["renamed", "renamed", "edited", "found"]
    assert client.history(onlyDeleted=True) == []
    client.post("undo", time=rows[2]["time"])
    assert (edit("c.yaml"), edit("a.yaml")) == (WREN, named("Other"))


def test_history_is_emptied_for_good_once_that_is_confirmed(client, write):
    write("secret@example.org", "con/.sheetgen-history/answers.csv/5-deleted.csv")
    client.save(write(WREN, "a.yaml").name, named("Ash"))
    assert client.post("empty").status_code == 428
    client.post("empty", isSure=True)
    assert (client.history(), [*Path().rglob(".sheetgen-history")]) == ([], [])
    assert names(client) == ["Ash"]


def test_a_document_whose_values_another_repeats_is_copied_but_not_cut_out(client, write, check):
    shared = OSRIC.replace("stats:", "stats: &s")
    write(f"{shared}---\ngame: cairn\nname: Twin\nstats: *s\nhp: 2\n", "a.yaml")
    first, twin = client.documents()
    assert "repeat its values" in client.post("delete", documents=[first]).json["message"]
    client.post("duplicate", documents=[twin])
    assert check(Path("a-copy.yaml")).one["stats"]["str"] == 14


def test_a_link_to_a_document_that_is_gone_opens_no_neighbor(client, write):
    path = write(f"{named('A')}---\n{named('B')}", "a.yaml")
    link = client.documents()[0]
    write(named("B"), path)
    assert (
        client.post("open", file="a.yaml", link=link).json["message"] == "A is no longer in a.yaml"
    )


def test_history_is_bounded_and_gives_up_typing_first(client, write, monkeypatch):
    monkeypatch.setattr(history, "MOST_OF_A_FILE", 6)
    write(WREN, "a.yaml")
    for number in range(20):
        client.save("a.yaml", named(f"Wren {number}"))
    texts = kept(client)
    assert (len(texts), texts[0], texts[-1]) == (6, named("Wren 19"), WREN)
    monkeypatch.setattr(history, "MOST_BYTES", 200)
    client.save("a.yaml", named("Last"))
    assert kept(client) == [named("Last"), texts[0]]


def test_each_version_is_compared_with_the_last_one_kept(client, write):
    write(WREN, "a.yaml")
    texts = [named("Ash"), WREN, WREN]
    for text in texts:
        client.save("a.yaml", text)
        client.documents()
    assert kept(client) == [WREN, named("Ash"), WREN]


def test_the_version_that_was_typed_over_soonest_is_given_up(monkeypatch):
    monkeypatch.setattr(history, "MOST_OF_A_FILE", 4)
    for second in (10, 20, 21, 40, 50):
        monkeypatch.setattr("time.time_ns", lambda second=second: second * 10**9)
        file = Path("a.yaml")
        history.History().write({file: bytes_at(file)}, {file: b"%d" % second}, "edited")
    versions = history.History().of(Path("a.yaml"))
    assert [each.path.read_text() for each in versions] == ["10", "21", "40", "50"]


@pytest.mark.parametrize("action", ["import", "delete", "rename", "replace"])
def test_peoples_answers_are_never_copied_and_are_shown_only_to_import(client, write, action):
    export = f"Email,{HEADER},Notes\nsecret@example.org,Io,6,8,10,12,secret\n"
    path = write(export, "answers.csv")
    asked = client.open("answers.csv")
    assert "secret" not in f"{client.documents()} {asked} {client.edit(asked)}"
    if action == "import":
        name = client.upload("imports", {"file": "answers.csv"}).json["name"]
        basis = client.post(f"imports/{name}/review").json["basis"]
        assert client.post(f"imports/{name}/write", basis=basis).status_code == 200
    elif action == "delete":
        client.post("undo", time=client.post("delete", documents=client.documents()).json["time"])
        assert path.read_text() == export
    elif action == "rename":
        assert client.post("rename", file="answers.csv", name="sunday").status_code == 200
    else:
        write(export + "secret@example.com,Jo,6,8,10,12,\n", path)
    client.documents()
    assert [each for each in kept(client) if "secret" in each] == []


def test_a_rename_may_change_only_the_capitals(client, write):
    write("game: cairn\nfoes: [{name: Rat, hp: 1}]", "fen.yaml")
    write("game: cairn\nencounter: Ford\nbestiary: fen.yaml\nfoes: [Rat]", "ford.yaml")
    assert client.post("rename", file="fen.yaml", name="Fen").status_code == 200
    assert sorted(path.name for path in Path().glob("*.yaml")) == ["Fen.yaml", "ford.yaml"]
    assert "bestiary: Fen.yaml" in edit("ford.yaml")
