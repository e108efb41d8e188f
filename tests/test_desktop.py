"""The app's start, with a script in the place of the browser."""

import json
import os
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest

APP = [sys.executable, "-c", "from sheetgen.desktop import run; run()"]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
# Elsewhere the documents and the browser cannot be chosen by the environment.
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it would use the real folders")


@pytest.fixture
def start(write):
    browser = write(f'#!/bin/sh\necho "$1" >> "{Path.cwd()}/opened"\n', "browser")
    browser.chmod(0o755)
    started = []

    def start(*arguments, browser=browser):
        own = {"HOME": str(Path.cwd()), "BROWSER": str(browser.absolute()), "PATH": ""}
        started.append(subprocess.Popen([*APP, *arguments], env=own, stdout=subprocess.PIPE))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def once(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def opened(count):
    path = Path("opened")
    once(lambda: path.exists() and path.read_text().count("\n") >= count)
    return path.read_text().splitlines()[count - 1]


def test_it_opens_the_documents_and_a_second_start_finds_the_first(start):
    first = start()
    opened(1)
    assert start().wait(60) == 0, "the first one's browser may be slow to open"
    address = DIRECT.open(opened(1)).url
    assert json.load(DIRECT.open(f"{address}api/setup"))["path"] == str(
        Path("Documents/sheetgen").resolve()
    )
    DIRECT.open(f"{address}api/examples", b"")
    assert Path("Documents/sheetgen/examples/cairn-night/osric.yaml").exists()
    assert DIRECT.open(opened(2)).url == address
    DIRECT.open(f"{address}api/quit", b"")
    assert first.wait(60) == 0


def test_a_dropped_folder_is_opened_also_after_a_crash(start):
    Path("build").mkdir()
    crashing = start(os.path.realpath("build"))
    opened(1)
    crashing.kill()
    start(os.path.realpath("build"))
    assert json.load(DIRECT.open(f"{DIRECT.open(opened(2)).url}api/setup"))["folder"] == "build"
    assert start("build").wait(60) == 2, "a bare word is a command"


def test_a_dropped_file_is_opened_in_its_folder(start, write):
    start(os.path.realpath(write("name: Wren", "party/wren.yaml")))
    setup = json.load(DIRECT.open(f"{DIRECT.open(opened(1)).url}api/setup"))
    assert (setup["folder"], setup["firstFile"]) == ("party", "wren.yaml")


def test_a_failure_to_start_is_shown_in_the_browser(start, write):
    write("in the way", "Documents/sheetgen")
    assert start().wait(60) == 1
    assert "Drop another folder" in DIRECT.open(opened(1)).read().decode()


def test_with_no_browser_the_address_is_left_among_the_documents(start):
    start(browser=Path("missing"))
    page = Path("Documents/sheetgen could not start.html")
    once(lambda: page.exists() and "</code>" in page.read_text())
    address = page.read_text().partition("<code>")[2].removesuffix("</code>")
    assert b"main.js" in DIRECT.open(address).read()
