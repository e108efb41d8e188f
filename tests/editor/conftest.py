import re
import shutil
from pathlib import Path

import pytest
from browsing import Server, chromium
from pdfs import Pdf
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


class Tab:
    """A page of the editor, used by its labels as a screen reader's user would."""

    def __init__(self, page, address, folder):
        self.page, self.address, self.folder = page, address, folder

    def write(self, name, content):
        data = content.encode() if isinstance(content, str) else content
        (self.folder / name).write_bytes(data)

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

    def drop(self, selector, name, data):
        make = """([name, bytes]) => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([new Uint8Array(bytes)], name));
            return dropped;
        }"""
        dropped = self.page.evaluate_handle(make, [name, list(data)])
        self.page.dispatch_event(selector, "drop", {"dataTransfer": dropped})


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
