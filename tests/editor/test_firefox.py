"""The main paths in a second browser, which Mozilla's own driver works."""

import socket

import pytest
from bootstrap import find_firefox
from marionette_driver import By, Wait
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from pdfs import Pdf
from samples import HEADER


@pytest.fixture
def firefox(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    prefs = {
        "browser.download.folderList": 2,
        "browser.download.dir": str(tmp_path),
        "pdfjs.disabled": True,
    }
    log = str(tmp_path / "firefox.log")
    browser = Marionette(bin=find_firefox(), port=port, headless=True, prefs=prefs, gecko_log=log)
    browser.start_session()
    browser.set_window_rect(width=1300, height=1000)
    yield browser
    browser.cleanup()


def test_a_character_is_made_imported_deleted_restored_and_printed(
    firefox, served, write, tmp_path
):
    address, folder = served
    wait = Wait(firefox, timeout=60, ignored_exceptions=[MarionetteException, FileNotFoundError])

    def find(path):
        return wait.until(lambda browser: browser.find_element(By.XPATH, path))

    def press(words):
        path = f'//*[self::button or self::a][.="{words}" or starts-with(@aria-label, "{words}")]'
        wait.until(lambda browser: browser.find_element(By.XPATH, path).click() or True)

    def file_has(name, words):
        assert wait.until(lambda _: words in (folder / name).read_text())

    firefox.navigate(address)
    press("Make a Cairn character")
    find('//input[@id="new-name"]').send_keys("Osric")
    press("Create")
    press("Add item")
    find('//textarea[@id="field-inventory-0-name"]').send_keys("Oil (3 uses)")
    file_has("osric.yaml", "Oil (3 uses)")
    press("Item 1: uses, box 1")
    file_has("osric.yaml", "Oil (2/3 uses)")
    firefox.refresh()
    press("Undo")
    file_has("osric.yaml", "Oil (3 uses)")
    assert find('//div[@class="pages"]/img').get_property("naturalWidth") > 500

    press("Back to the folder")
    roster = write(f"{HEADER}\nIo,6,8,10,12", "club.csv")
    find('//header//input[@type="file"]').send_keys(str(roster.absolute()))
    press("Write 1 file")
    press("Delete Io")
    find('//span[.="Deleted Io."]')
    press("History")
    press("Bring back io.yaml: Deleted")
    file_has("io.yaml", "name: Io")

    press("Back to the folder")
    press("Print…")
    press("Make the PDF")
    download = tmp_path / find("//a[@download]").text
    wait.until(lambda _: download.read_bytes().rstrip().endswith(b"%%EOF"))
    assert Pdf(download).bookmarks == [("Io", 0), ("Osric", 2)]
