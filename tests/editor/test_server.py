"""The server by itself: its guards, its limits and its files."""

import json
import socket
import urllib.request
from pathlib import Path

import psutil
import pytest
from browsing import Server
from PIL import Image
from samples import EXAMPLES, OSRIC, WREN, files_in, link, rollbard
from tiny import TINY

from sheetgen.documents.kinds import KINDS
from sheetgen.games import GAMES

HOST = "http://127.0.0.1:8123"


def test_it_listens_on_loopback_only_and_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = Server(".", "--port", str(taken.getsockname()[1]))
        assert refused.process.wait(60) == 1 and "leave out --port" in refused.stop()
    with Server(".") as server:
        (listener,) = psutil.Process(server.process.pid).net_connections()
    assert server.address.startswith(f"http://127.0.0.1:{listener.laddr.port}/")
    assert listener.laddr.ip == "127.0.0.1"


def test_a_missing_folder_is_an_error(cli):
    assert "no such file or folder" in cli("edit", "nowhere").stderr


def test_it_needs_its_token_its_host_and_its_own_site(client):
    home = client.get("")
    assert "default-src 'none'; script-src 'self'" in home.headers["Content-Security-Policy"]
    for address in ("/", "/api/files", "/wrong/api/files", "/é/"):
        assert client.http.get(HOST + address).status_code == 401
    for header in (
        {"Host": "other.test:8123"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert client.get("api/files", headers=header).status_code == 403


def test_the_address_that_a_browser_is_started_with_works_once(client):
    address = client.guard.address_for_a_browser()
    assert client.guard.token not in address
    assert client.http.get(address).location == f"/{client.guard.token}/"
    assert client.http.get(address).status_code == 401


def test_nothing_outside_the_folder_is_read_or_written(client, write, tmp_path):
    outside = tmp_path / "outside"
    write(WREN, outside / "secret.yaml")
    Image.new("L", (9, 9)).save(outside / "face.png")
    for name, target in (("art", outside), ("link.yaml", outside / "secret.yaml")):
        link(name, target)
    for hidden in (".sheetgen-trash", ".sheetgen-history"):
        link(hidden, outside)
    write(WREN + "portrait: art/face.png", "a.yaml")
    write("mine", "notes.txt")
    (listed,) = client.get("api/files").json["files"]
    assert (listed["file"], listed["documents"][0]["hasErrors"]) == ("a.yaml", True)
    names = ("../outside/secret.yaml", str(outside / "secret.yaml"), "art/secret.yaml", "link.yaml")
    for file in (*names, "notes.txt", ".hidden.yaml", ""):
        for route in ("open", "edit", "copy", "duplicate", "delete", "rename", "restore", "step"):
            asked = {
                "file": file,
                "text": "x",
                "name": "b",
                "link": {"number": 0},
                "documents": [{"file": file}],
            }
            assert client.post(route, **asked).status_code == 403, (route, file)
    picture = (outside / "face.png").read_bytes()
    assert client.upload("picture?file=a.yaml&name=b.png", picture).status_code == 403
    assert client.get("api/picture?file=a.yaml&name=art/face.png").status_code == 404
    assert client.post("delete", documents=client.documents()).status_code == 422
    assert client.history() == []
    assert client.post("new", kind="foes", game="cairn", name="A", into="art").status_code == 403
    assert files_in(outside) == ["face.png", "secret.yaml"]


def test_a_path_is_no_option_that_the_browser_can_give(client, write):
    write("{{ 1 / 0 }}", "theirs/rollbard/sheet.html")
    write(WREN)
    printed = client.print(documents=client.documents(), options={"templates": "theirs"})
    assert len(printed["pdf"].pages) == 2


def test_uploads_keep_the_limits(client, write):
    write(WREN, "a.yaml")
    for address, data, said in (
        ("picture?file=a.yaml&name=b.png", b"x", "not a picture"),
        ("picture?file=a.yaml&name=b.png", b"x" * (50 * 2**20 + 1), "over the limit of 50 MB"),
    ):
        assert said in client.upload(address, data).json["message"]
    for name, data, said in (
        ("a.csv", b"x" * (10 * 2**20 + 1), "over the limit of 10 MB"),
        ("a.exe", b"\0", "not a text file"),
        ("a.csv", b"no,header\n1,2", "not a roster yet"),
    ):
        assert said in client.review({name: data})["problems"][0]["message"]
    assert files_in(".") == ["a.yaml"]
    assert client.review({"../../a.yaml": OSRIC})["rows"][0]["file"] == "a-2.yaml"


def test_a_roster_is_never_rewritten(client, write):
    roster = write("name,might", "club.csv")
    assert (client.save("club.csv", "x")["status"], roster.read_text()) == (403, "name,might")


@pytest.mark.parametrize(
    ("refused", "said"), [("pathlib.Path.replace", "is locked"), ("os.fsync", "cannot write")]
)
def test_a_save_that_is_refused_names_the_cause(client, write, monkeypatch, refused, said):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    path = write(WREN, "a.yaml")
    monkeypatch.setattr(refused, refuse)
    assert said in client.save("a.yaml", WREN.replace("Wren", "Ash"))["trouble"]["message"]
    assert path.read_text() == WREN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_save_is_utf_8_and_keeps_the_permissions(client, write, encoding):
    path = write(WREN.replace("Wren", "Zoë").encode(encoding), "a.yaml")
    path.chmod(0o640)
    mode = path.stat().st_mode  # Windows keeps only a part of it.
    client.save("a.yaml", WREN.replace("Wren", "Zoé"))
    assert path.read_bytes() == WREN.replace("Wren", "Zoé").encode()
    assert path.stat().st_mode == mode


def test_a_failed_save_leaves_the_file_whole(client, write, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = write(WREN, "a.yaml")
    monkeypatch.setattr("os.fsync", full)
    assert "the disk is full" in client.save("a.yaml", "new")["trouble"]["message"]
    assert (path.read_text(), files_in(".")) == (WREN, ["a.yaml"])


def test_a_save_that_is_sent_twice_is_no_conflict(client, write):
    path = write("handout: A\ntext: old\n---\nhandout: A\ntext: new\n", "a.yaml")
    asked, edit = client.open("a.yaml"), {"action": "set", "path": ["text"], "value": "new"}
    assert ["trouble" in client.edit(dict(asked), edit) for _ in range(2)] == [False, False]
    assert path.read_text().count("new") == 2
    path.write_text("handout: A\ntext: theirs\n---\nhandout: A\ntext: new\n")
    assert client.edit(asked, edit)["trouble"]["status"] == 409, "its neighbor is not taken for it"


def test_a_change_that_comes_during_a_save_is_not_overwritten(client, write, monkeypatch):
    path = write(WREN, "a.yaml")
    monkeypatch.setattr("os.fsync", lambda _: path.write_text("theirs"))
    assert ("trouble" in client.save("a.yaml", "mine"), path.read_text()) == (True, "theirs")


def test_every_new_document_is_sound(client, check):
    for game in GAMES:
        client.post("pregens", game=game)
        for kind in KINDS:
            client.post("new", game=game, kind=kind, name="No: 1")
    assert len(client.documents()) == 16
    assert check(Path())["problems"] == []


@pytest.mark.parametrize("count", ["2.5", "0", "many", "201"])
def test_only_a_whole_number_of_pregens_is_rolled(client, count):
    assert "whole number" in client.post("pregens", game="cairn", count=count).json["message"]


def test_another_game_gets_its_form_with_no_editor_code(client, monkeypatch):
    monkeypatch.setitem(GAMES, "tiny", TINY)
    file = client.post("new", game="tiny", kind="character", name="Pip").json["file"]
    answer = client.edit(client.open(file), {"action": "set", "path": ["nerve"], "value": "5"})
    assert {each["label"]: each["control"] for each in answer["view"]["fields"]}[
        "Nerve"
    ] == "number"
    assert answer["view"]["values"]["nerve"] == "5"
    assert answer["view"]["problems"] == []


def test_what_an_alias_needs_is_not_removed(client, write):
    text = f"{WREN}traits: [&sly Sly]\ninventory: [*sly]\n"
    answer = client.edit(client.open(write(text).name), {"action": "remove", "path": ["traits", 0]})
    assert answer["text"] == text and "repeated further down" in answer["refusal"]


def test_a_save_goes_through_a_link_and_keeps_it(client, write):
    real = write(WREN, "party/wren.yaml")
    link("a.yaml", real)
    client.save("a.yaml", "new")
    assert Path("a.yaml").is_symlink()
    assert real.read_text() == "new"


def test_no_advice_names_an_option_of_the_command_line(client, write):
    form = b"Your name,Character name?,Which die for Might?\nInes,Wren,d6"
    (problem,) = client.review({"a.csv": form})["problems"]
    assert problem["message"].endswith('"grace" and "intellect" below, each for its column')
    view = client.edit(client.open(write(form, "a.csv").name))["view"]
    assert "press Import beside this file" in view["problems"][0]["message"]


def test_other_programs_json_is_not_listed(client, write):
    write('{"name": "left-pad", "version": "1"}', "Library/package.json")
    write("[1, 2", "AppData/cache.json")
    write('{"name": "Oops", "stats": {"might": 7}}', "mine.json")
    assert [each["name"] for each in client.documents()] == ["Oops"]


def test_an_old_tab_that_is_reloaded_is_told_in_words(client):
    page = client.http.get(f"{HOST}/old/", headers={"Accept": "text/html,image/avif,*/*;q=0.8"})
    assert page.mimetype == "text/html"
    assert "started again" in page.text


def test_an_upload_that_cannot_be_written_is_explained(client, write, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    picture = (EXAMPLES / "cairn-night/art").glob("*.png")
    answer = client.upload(f"picture?file={write(WREN)}&name=b.png", min(picture).read_bytes())
    assert "the disk is full" in answer.json["message"]


def test_renaming_a_bestiary_or_a_hack_takes_its_users_along(client, write, cli):
    write("hack: Moss", "moss.yaml")
    write("game: moss.yaml\nfoes: [Rat]", "foes.yaml")
    fight = write(
        "{game: ../moss.yaml, encounter: A, bestiary: ../foes.yaml, foes: [Rat]}", "x/a.yaml"
    )
    client.post("rename", file="moss.yaml", name="lichen")
    client.post("rename", file="foes.yaml", name="beasts.yaml")
    assert "{game: ../lichen.yaml, encounter: A, bestiary: ../beasts.yaml," in fight.read_text()
    assert cli("check", ".").exit_code == 0
    for name in ("lichen", "../out", ".hidden", "a:b"):
        assert client.post("rename", file="beasts.yaml", name=name).status_code in (400, 409)


@pytest.mark.parametrize("way", ["Quit", "Ctrl-C"])
def test_stopping_the_editor_during_a_run_is_quiet(write, way):
    write([rollbard(f"Guest {n}") for n in range(10)], "a.yaml")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    server = Server(".")

    def post(address, data):
        headers = {"Content-Type": "application/json"}
        direct.open(urllib.request.Request(f"{server.address}api/{address}", data, headers)).close()

    documents = [{"file": "a.yaml", "number": number} for number in range(10)]
    post("runs", json.dumps({"documents": documents, "options": {}}).encode())
    post("quit", b"{}") if way == "Quit" else server.process.terminate()
    assert server.process.communicate(timeout=60)[1].endswith("it.\n\nThe editor has stopped.\n")


def test_a_problem_that_an_alias_repeats_belongs_to_each_document(client, write):
    write(
        "- {name: A, stats: &s {might: 7, spirit: 8, grace: 10, intellect: 12}}\n"
        "- {name: B, stats: *s}",
        "a.yaml",
    )
    (listed,) = client.get("api/files").json["files"]
    assert [document["problems"] for document in listed["documents"]] == [1, 1]


@pytest.mark.parametrize(
    ("content", "options", "advice"),
    [
        (WREN, {"duplex": True, "reference": "none"}, "Print two-sided"),
        (
            "[{handout: A, text: b}, {handout: C, text: d}]",
            {"duplex": False},
            "2 pages on 2 sheets",
        ),
    ],
)
def test_the_choice_of_sides_holds(client, write, content, options, advice):
    write(content, "a.yaml")
    assert advice in client.print(documents=client.documents(), options=options)["advice"]


@pytest.mark.parametrize(
    ("page", "pages", "words"),
    [("blank", 4, "Pronouns"), ("reference", 2, "How to play"), ("screen", 2, "Name a difficulty")],
)
def test_a_games_own_pages_are_printed(client, page, pages, words):
    outcome = client.print(page=page, game="rollbard", copies=2)
    assert outcome["files"][0]["title"] == f"rollbard-{page}.pdf"
    assert len(outcome["pdf"].pages) == pages
    assert words in outcome["pdf"].text(0)


def test_a_pdf_has_no_policy_to_stop_a_browsers_viewer(client, write):
    name = client.post("preview", **client.open(write(WREN).name), options={}).json["pdf"]
    assert "Content-Security-Policy" not in client.get(f"api/previews/{name}").headers
