"""No version is lost, and each action is on its own document."""

import random
from pathlib import Path

import pytest
from samples import EFFORT, HEADER, OSRIC, WREN

from sheetgen.authoring import history


def kept(client):
    versions = client.get("api/history").json["versions"]
    return [history.Version(each["time"], each["cause"], Path(each["file"])) for each in versions]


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
            edit = {"action": "set", "path": ["notes"], "value": f"step {step}"}
            asked["text"] = client.edit(asked, edit)["text"]
            if (answer := client.post("save", **asked)).status_code == 200:
                asked |= answer.json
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
    assert saved - {version.path.read_text() for version in kept(client)} == set()


def test_a_version_that_another_program_replaced_is_restored(client, write):
    path = write(WREN, "a.yaml")
    client.documents()
    write(named("Theirs"), path)
    new, old = client.get("api/history").json["versions"]
    assert [new["cause"], old["cause"]] == ["changed-elsewhere", "found"]
    assert client.post("differences", **new).json["lines"] == ["- name: Wren", "+ name: Theirs"]
    action = client.post("restore", **old).json["action"]
    assert path.read_text() == WREN
    client.post("undo", action=action)
    assert path.read_text() == named("Theirs")


def test_deleted_files_of_one_name_are_each_restored_with_those_of_the_old_trash(client, write):
    write(named("Old"), ".sheetgen-trash/a.yaml")
    write(named("Ours"), "a.yaml")
    client.post("delete", documents=client.documents())
    write(named("Theirs"), "a.yaml")
    client.documents()
    Path("a.yaml").unlink()
    for version in client.get("api/history").json["versions"]:
        if version["cause"] == "deleted":
            client.post("restore", **version)
    assert sorted(each["name"] for each in client.documents()) == ["Old", "Ours", "Theirs"]


def test_a_delete_is_undone_after_its_file_has_changed(client, write):
    write("".join(f"- {{name: {name}, foes: [Rat]}}\n" for name in "ABC"), "a.yaml")
    first, second, _ = client.documents()
    action = client.post("delete", documents=[first]).json["action"]
    assert client.post("delete", documents=[second]).status_code == 409, "it is now another"
    client.post("delete", documents=client.documents()[:1])
    client.post("undo", action=action)
    assert sorted(path.read_text()[9] for path in Path().glob("*.yaml")) == ["A", "C"]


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
    assert client.post("open", file="a.yaml", link=link).json == {
        "message": "A is no longer in a.yaml"
    }


def test_history_is_bounded_and_gives_up_typing_first(client, write, monkeypatch):
    monkeypatch.setattr(history, "MOST_OF_A_FILE", 6)
    write(WREN, "a.yaml")
    for number in range(20):
        client.save("a.yaml", named(f"Wren {number}"))
    texts = [version.path.read_text() for version in kept(client)]
    assert (len(texts), texts[0], texts[-1]) == (6, named("Wren 19"), WREN)
    monkeypatch.setattr(history, "MOST_BYTES", 200)
    client.save("a.yaml", named("Last"))
    assert [version.path.read_text() for version in kept(client)] == [named("Last"), texts[0]]


def test_each_version_is_compared_with_the_last_one_kept(client, write):
    write(WREN, "a.yaml")
    texts = [named("Ash"), WREN, WREN]
    for text in texts:
        client.save("a.yaml", text)
        client.documents()
    assert [version.path.read_text() for version in kept(client)] == [WREN, named("Ash"), WREN]
    newest = client.get("api/history").json["versions"][0]
    assert client.post("differences", **newest).json["lines"] == ["- name: Ash", "+ name: Wren"]


def test_the_version_that_was_typed_over_soonest_is_given_up(monkeypatch):
    monkeypatch.setattr(history, "MOST_OF_A_FILE", 4)
    for second in (10, 20, 21, 40, 50):
        monkeypatch.setattr("time.time_ns", lambda second=second: second * 10**9)
        history.History().keep(Path("a.yaml"), b"%d" % second, "edited")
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
        client.post(
            "undo", action=client.post("delete", documents=client.documents()).json["action"]
        )
        assert path.read_text() == export
    elif action == "rename":
        assert client.post("rename", file="answers.csv", name="sunday").status_code == 200
    else:
        write(export + "secret@example.com,Jo,6,8,10,12,\n", path)
    client.documents()
    assert [each for each in kept(client) if "secret" in each.path.read_text()] == []
