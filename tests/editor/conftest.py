import io
import re
import shutil
import time
import urllib.request
from pathlib import Path

import pytest
from browsing import Server, chromium
from pdfs import Pdf
from playwright.sync_api import expect
from samples import files_in

from sheetgen.editor.app import create_app
from sheetgen.editor.guard import Guard
from sheetgen.editor.routes.state import Editor

expect.set_options(timeout=20_000)


class Tab:
    """A page of the editor, used by its labels as a screen reader's user would."""

    def __init__(self, page, address, folder):
        self.page, self.address, self.folder = page, address, folder

    def write(self, name, content):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(_bytes(content))

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def open(self, name=None, number=0):
        self.page.goto(self.address + (f"#{name}/{number}" if name else ""))
        expect(self.page.locator(".document" if name else ".folder")).to_be_visible()
        return self

    def field(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def shows(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def saved(self, name):
        """The file's text, once the editor says that it is saved."""
        expect(self.page.locator(".status")).to_have_text("Saved")
        return self.read(name)

    def previewed(self):
        self.page.locator(".pages img").first.wait_for(state="attached")
        expect(self.page.locator(".preview")).to_have_attribute("aria-busy", "false")
        address = self.page.locator(".preview header a").get_attribute("href")
        return Pdf(self.page.request.get(self.address + address).body())

    def download(self, button="Make the PDF"):
        with self.page.expect_download() as download:
            self.press(button)
        return Pdf(download.value.path())

    def drop(self, files, selector="body"):
        drop = """(target, files) => {
            const dataTransfer = new DataTransfer();
            for (const [name, bytes] of files) {
                dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            }
            target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }"""
        data = [[name, list(_bytes(content))] for name, content in files.items()]
        self.page.locator(selector).evaluate(drop, data)

    def paste(self, label, text):
        paste = """(box, text) => {
            box.select();
            const event = new Event("paste", {bubbles: true, cancelable: true});
            box.dispatchEvent(Object.assign(event, {clipboardData: {getData: () => text}}));
        }"""
        self.field(label).evaluate(paste, text)

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def lists(self, *names):
        expect(self.page.locator(".what a")).to_have_text(list(names))

    def files(self):
        return files_in(self.folder)


def _bytes(content):
    return content.encode() if isinstance(content, str) else content


class Client:
    """The editor's server, with no browser."""

    def __init__(self):
        self.guard = Guard(8123)
        self.http = create_app(self.guard, Editor()).test_client()

    def get(self, address, **details):
        return self.http.get(self.guard.address + address, **details)

    def post(self, address, **asked):
        return self.http.post(f"{self.guard.address}api/{address}", json=asked)

    def upload(self, address, data):
        return self.http.post(f"{self.guard.address}api/{address}", data=data)

    def documents(self):
        files = self.get("api/files").json["files"]
        return [each | {"version": file["version"]} for file in files for each in file["documents"]]

    def open(self, file, number=0):
        """Return what the browser would send with each request about that document."""
        link = {"file": file, "number": number}
        text = self.post("open", file=file, link=link).json["text"]
        asked = {"file": file, "link": link, "base": text, "text": text}
        return asked | {"link": self.edit(asked)["view"]["summary"] or link}

    def edit(self, asked, *edits):
        """Bring `asked` up to date, as the browser would."""
        answer = self.post("edit", **asked, edits=edits).json
        if "text" in answer:
            asked |= {"text": answer["text"], "link": answer["view"]["summary"] or asked["link"]}
            asked["base"] = asked["base"] if "trouble" in answer else answer["text"]
        return answer

    def set(self, asked, path, value, **more):
        return self.edit(asked, {"action": "set", "path": path, "value": value} | more)

    def save(self, file, text):
        return self.edit(self.open(file), {"action": "retype", "value": text})

    def step(self, asked, *, redo=False):
        """Press Undo or Redo in a document's form."""
        opened = self.post("open", **asked).json
        answer = self.post("step", file=asked["file"], **opened, isRedo=redo).json
        asked |= dict.fromkeys(("text", "base"), answer.get("text", opened["text"]))
        asked["link"] = asked["link"] | {"number": opened["number"]}
        self.edit(asked)
        return answer

    def history(self, **wanted):
        return self.post("history", **wanted).json["rows"]

    def review(self, files, /, **choices):
        material = [(io.BytesIO(_bytes(data)), name) for name, data in files.items()]
        name = self.upload("imports", {"material": material}).json["name"]
        return self.post(f"imports/{name}/review", **choices).json | {"name": name}

    def import_(self, files, /, **choices):
        review = self.review(files, **choices)
        return self.post(f"imports/{review['name']}/write", **choices, basis=review["basis"]).json

    def print(self, **asked):
        run = self.post("runs", **{"options": {}} | asked).json["run"]
        while not (outcome := self.get(f"api/runs/{run}").json["outcome"]):
            time.sleep(0.02)
        files = [self.get(f"api/runs/{run}/{each['name']}") for each in outcome["files"]]
        return outcome | {"pdf": files and Pdf(files[0].data)}


@pytest.fixture
def client(monkeypatch):
    monkeypatch.setattr("sheetgen.editor.engine.trouble", lambda: "")
    return Client()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edited")
    server = Server(folder, SHEETGEN_PAPER="a4")
    yield server.address, folder
    assert "Traceback" not in server.stop()


@pytest.fixture
def served(_shared_server):
    """The address of an editor, and its folder, which is empty."""
    for path in _shared_server[1].iterdir():
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    # The editor takes note of what is gone, which the next test must not find.
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    direct.open(f"{_shared_server[0]}api/files").close()
    shutil.rmtree(_shared_server[1] / ".sheetgen-history", ignore_errors=True)
    return _shared_server


@pytest.fixture
def new_tab(browser, request):
    """Tabs of one browser. Any error in its console fails the test, unless it is marked."""
    context = browser.new_context(viewport={"width": 1300, "height": 900})
    errors = []
    context.on("console", lambda said: said.type == "error" and errors.append(said.text))
    context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
    yield lambda address, folder: Tab(context.new_page(), address, Path(folder))
    context.close()
    expected = request.node.get_closest_marker("console")
    assert [each for each in errors if not (expected and re.search(expected.args[0], each))] == []


@pytest.fixture
def tab(new_tab, served):
    return new_tab(*served)
