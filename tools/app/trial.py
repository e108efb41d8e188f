"""Unpacks the app's archive, has it print the examples, and serves its editor to make a PDF.

With --bare DIR it runs in a bare Debian root, which debootstrap makes there. That needs root.
"""

import argparse
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import pypdfium2

ROOT = Path(__file__).parent.parent.parent
EXAMPLES = [["rollbard-night"], ["cairn-night", "--language=pl"], ["lamplighters", "--fillable"]]
EXAMPLES += [["thaw-con", "--packets", "--jobs=2"]]
PROGRAM = "sheetgen.app/Contents/MacOS/sheetgen" if sys.platform == "darwin" else "sheetgen"
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def texts(pdf: bytes) -> list[str]:
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(io.BytesIO(pdf))]


def expect(is_so: object, words: str) -> None:
    print("ok:" if is_so else "FAILED:", words, flush=True)
    if not is_so:
        sys.exit(1)


def try_printing(app: list[str], home: Path, inside: Path) -> None:
    """`home` is called `inside` where the app runs."""
    shutil.copytree(ROOT / "characters", home / "examples")
    for name, *options in EXAMPLES:
        printed = []
        for command, top in ((app, inside), ([sys.executable, "-m", "sheetgen"], home)):
            arguments = ["build", top / "examples" / name, *options, "--paper=a4"]
            subprocess.run([*command, *arguments, "-o", top / "a.pdf"], check=True)
            printed.append(texts((home / "a.pdf").read_bytes()))
            (home / "a.pdf").unlink()
        expect(printed[0] == printed[1], f"{name} has the checkout's {len(printed[1])} pages")


def try_the_editor(app: list[str], inside: Path) -> None:
    command = [*app, "edit", inside / "examples/cairn-night", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as editor:
        address = editor.stdout.readline().strip()

        def ask(route: str, data: object = None) -> bytes:
            body = None if data is None else json.dumps(data).encode()
            headers = {"Content-Type": "application/json"}
            return DIRECT.open(urllib.request.Request(address + route, body, headers)).read()

        try:
            expect(ask("main.js") and json.loads(ask("api/setup"))["hasExamples"], "it is served")
            asked = {"documents": [{"file": "osric.yaml", "number": 0}], "options": {}}
            run = json.loads(ask("api/runs", asked))["run"]
            while not (outcome := json.loads(ask(f"api/runs/{run}"))["outcome"]):
                time.sleep(0.2)
            pdf = ask(f"api/runs/{run}/{outcome['files'][0]['name']}")
            expect("Osric Vane" in texts(pdf)[0], "the editor makes a PDF")
            ask("api/quit", {})
            expect(editor.wait(30) == 0, "the editor quits")
        finally:
            editor.kill()


def try_a_double_click(app: list[str], home: Path) -> None:
    """Only on Linux can the documents and the browser be chosen by the environment."""
    browser, opened = home / "browser", home / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    own = {"HOME": str(home), "BROWSER": str(browser)}
    expect(subprocess.run(app, env=own, timeout=60).returncode == 0, "a double click lets go")
    deadline = time.monotonic() + 60
    while not (opened.exists() and opened.read_text()) and time.monotonic() < deadline:
        time.sleep(0.2)
    address = DIRECT.open(opened.read_text().strip()).url
    expect(DIRECT.open(f"{address}api/quit", b"").status == 200, "its editor runs on, until Quit")


def bare_root(root: Path) -> None:
    if not root.exists():
        subprocess.run(["debootstrap", "--variant=minbase", "bookworm", root], check=True)
    unwanted = ("usr/bin/python*", "usr/lib/*/libpango*", "usr/share/fonts", "etc/fonts")
    expect(not any(any(root.glob(each)) for each in unwanted), "it has no Python, Pango or fonts")


def trial(root: Path | None) -> None:
    archive = max((ROOT / "dist").glob("sheetgen-*"), key=os.path.getmtime)
    if root:
        bare_root(root)
    with tempfile.TemporaryDirectory(dir=root and root / "tmp") as scratch:
        home = Path(scratch)
        shutil.unpack_archive(archive, home)
        inside = "/" / home.relative_to(root) if root else home
        app = [*(["chroot", str(root)] if root else []), str(inside / "sheetgen" / PROGRAM)]
        try_printing(app, home, inside)
        try_the_editor(app, inside)
        if sys.platform == "linux" and not root:
            try_a_double_click(app, home)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bare", type=Path, metavar="DIR")
    bare = parser.parse_args().bare
    trial(bare and bare.absolute())
