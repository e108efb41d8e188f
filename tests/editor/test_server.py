"""The server by itself: its guards, its limits and its files."""

import socket
import stat
import time
from pathlib import Path

import psutil
import pytest
from browsing import Server
from PIL import Image
from samples import WREN, files_in
from tiny import TINY

from sheetgen.documents.kinds import KINDS
from sheetgen.editor import routes
from sheetgen.editor.app import create_app
from sheetgen.editor.guard import Guard
from sheetgen.games import GAMES

HOST = "http://127.0.0.1:8123"


class Client:
    def __init__(self):
        self.guard = Guard(8123)
        self.http = create_app(self.guard).test_client()

    def get(self, address, **details):
        return self.http.get(self.guard.address + address, **details)

    def post(self, address, **asked):
        return self.http.post(f"{self.guard.address}api/{address}", json=asked)

    def upload(self, address, data):
        return self.http.post(f"{self.guard.address}api/{address}", data=data)

    def save(self, file, text):
        version = self.post("read", file=file).json["version"]
        return self.post("save", file=file, text=text, version=version)


@pytest.fixture
def client(monkeypatch):
    monkeypatch.setattr("sheetgen.editor.engine._warm_up", lambda: "")
    return Client()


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
    address = client.guard.address_for_a_browser
    assert client.guard.token not in address
    assert client.http.get(address).location == f"/{client.guard.token}/"
    assert client.http.get(address).status_code == 401


def test_nothing_outside_the_folder_is_read_or_written(client, write, tmp_path):
    outside = tmp_path / "outside"
    write(WREN, outside / "secret.yaml")
    Image.new("L", (9, 9)).save(outside / "face.png")
    for link, target in (("art", outside), ("link.yaml", outside / "secret.yaml")):
        Path(link).symlink_to(target)
    Path(".sheetgen-trash").symlink_to(outside)
    write(WREN + "portrait: art/face.png", "a.yaml")
    write("mine", "notes.txt")
    (listed,) = client.get("api/files").json["files"]
    assert (listed["file"], listed["documents"][0]["hasErrors"]) == ("a.yaml", True)
    names = ("../outside/secret.yaml", str(outside / "secret.yaml"), "art/secret.yaml", "link.yaml")
    for file in (*names, "notes.txt", ".hidden.yaml", ""):
        for route in ("read", "save", "duplicate", "delete", "convert", "restore"):
            asked = {"file": file, "text": "x", "version": "", "trashed": "secret.yaml"}
            assert client.post(route, **asked).status_code == 403, (route, file)
    picture = (outside / "face.png").read_bytes()
    assert client.upload("picture?file=a.yaml&name=b.png", picture).status_code == 403
    assert client.get("api/picture?file=a.yaml&name=art/face.png").status_code == 404
    assert client.post("delete", file="a.yaml").status_code == 403
    assert files_in(outside) == ["face.png", "secret.yaml"]


def test_a_path_is_no_option_that_the_browser_can_give(client, write):
    write("{{ 1 / 0 }}", "theirs/rollbard/sheet.html")
    asked = {"file": "a.yaml", "text": WREN, "number": 0, "options": {"templates": "theirs"}}
    assert len(client.post("preview", **asked).json["pages"]) == 2


def test_uploads_keep_the_limits(client, write):
    write(WREN, "a.yaml")
    for address, data, said in (
        ("import?name=a.csv", b"x" * (10 * 2**20 + 1), "over the limit of 10 MB"),
        ("import?name=a.exe", b"x", "cannot be read"),
        ("import?name=a.csv", b"no,header\n1,2", "not a roster yet"),
        ("picture?file=a.yaml&name=b.png", b"x", "not a picture"),
        ("picture?file=a.yaml&name=b.png", b"x" * (50 * 2**20 + 1), "over the limit of 50 MB"),
    ):
        assert said in client.upload(address, data).json["message"]
    assert files_in(".") == ["a.yaml"]
    assert client.upload("import?name=../../a.yaml", WREN).json["files"] == ["a-2.yaml"]


def test_a_roster_is_never_rewritten(client, write):
    roster = write("name,might", "club.csv")
    assert (client.save("club.csv", "x").status_code, roster.read_text()) == (403, "name,might")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_save_keeps_the_encoding_and_the_permissions(client, write, encoding):
    path = write(WREN.replace("Wren", "Zoë").encode(encoding), "a.yaml")
    path.chmod(0o640)
    client.save("a.yaml", WREN.replace("Wren", "Zoé"))
    assert path.read_bytes() == WREN.replace("Wren", "Zoé").encode(encoding)
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


def test_a_failed_save_leaves_the_file_whole(client, write, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = write(WREN, "a.yaml")
    monkeypatch.setattr("os.fsync", full)
    assert "no space left" in client.save("a.yaml", "new").json["message"]
    assert (path.read_text(), files_in(".")) == (WREN, ["a.yaml"])


def test_a_change_that_comes_during_a_save_is_not_overwritten(client, write, monkeypatch):
    path = write(WREN, "a.yaml")
    monkeypatch.setattr("os.fsync", lambda _: path.write_text("theirs"))
    assert (client.save("a.yaml", "mine").status_code, path.read_text()) == (409, "theirs")


def test_every_new_document_prints_with_no_problem(client, cli):
    for game in GAMES:
        client.post("pregen", game=game)
        for kind in KINDS:
            client.post("new", game=game, kind=kind, name="No: 1")
    assert (len(files_in(".")), cli("check", ".", "--strict").exit_code) == (14, 0)


def test_another_game_gets_its_form_with_no_editor_code(client, monkeypatch):
    monkeypatch.setitem(routes.GAMES, "tiny", TINY)
    form = client.get("api/setup").json["games"]["tiny"]["forms"]["character"]
    assert {each["label"]: each["control"] for each in form}["Nerve"] == "number"
    file = client.post("new", game="tiny", kind="character", name="Pip").json["file"]
    edits = [{"action": "set", "path": ["nerve"], "value": "5", "number": 0}]
    answer = client.post("edit", file=file, text=Path(file).read_text(), number=0, edits=edits).json
    assert answer["view"]["values"]["nerve"] == "5"
    assert answer["view"]["problems"] == []


def test_what_an_alias_needs_is_not_removed(client):
    text = f"{WREN}traits: [&sly Sly]\ninventory: [*sly]\n"
    edits = [{"action": "remove", "path": ["traits", 0], "number": 0}]
    answer = client.post("edit", file="a.yaml", text=text, number=0, edits=edits).json
    assert answer["text"] == text and "repeated further down" in answer["notice"][0]


def test_a_save_goes_through_a_link_and_keeps_it(client, write):
    real = write(WREN, "party/wren.yaml")
    Path("a.yaml").symlink_to(real)
    client.save("a.yaml", "new")
    assert Path("a.yaml").is_symlink()
    assert real.read_text() == "new"


def test_the_trash_keeps_two_files_of_one_name(client, write):
    trashed = []
    for text in ("first", "second"):
        write(text, "a.yaml")
        trashed.append(client.post("delete", file="a.yaml").json["trashed"])
    restored = [client.post("restore", file="a.yaml", trashed=name).json for name in trashed]
    assert [Path(each["file"]).read_text() for each in restored] == ["first", "second"]


def test_no_advice_names_an_option_of_the_command_line(client):
    form = b"Your name,Character name?,Which die for Might?\nInes,Wren,d6"
    message = client.upload("import?name=a.csv", form).json["message"]
    assert 'put "spirit", "grace" and "intellect" at the head' in message
    assert "--" not in message


def test_a_problem_that_an_alias_repeats_belongs_to_each_document(client, write):
    write(
        "- {name: A, stats: &s {might: 7, spirit: 8, grace: 10, intellect: 12}}\n"
        "- {name: B, stats: *s}",
        "a.yaml",
    )
    (listed,) = client.get("api/files").json["files"]
    assert [document["problems"] for document in listed["documents"]] == [1, 1]


def test_two_sides_may_be_chosen_with_no_rules(client, write):
    write(WREN, "a.yaml")
    asked = {"documents": [{"file": "a.yaml", "number": 0}]}
    run = client.post("runs", **asked, options={"duplex": True, "reference": "none"}).json["run"]
    while not (outcome := client.get(f"api/runs/{run}").json["outcome"]):
        time.sleep(0.05)
    assert "Print two-sided" in outcome["advice"]
