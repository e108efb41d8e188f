"""A run never harms a file, and what it says when it is stopped or cannot write is true."""

import errno
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PIL import Image
from samples import COMMAND, WREN, files_in, link

from sheetgen.building import workers

NOTE = {"handout": "Note", "text": "Come."}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and devices")


@pytest.mark.parametrize("flags", [[], ["--keep-going"]])
@pytest.mark.parametrize("image", ["map-1.png", "link.png"])
def test_an_output_never_replaces_a_picture(cli, write, image, flags):
    Image.new("L", (9, 9)).save("map-1.png")
    link("link.png", "map-1.png")
    picture = Path("map-1.png").read_bytes()
    files = [write(NOTE, "a.yaml"), write({"handout": "Map", "image": image}, "map.yaml")]
    result = cli("build", *files, "--format", "png", "-o", ".", *flags)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("map-1.png: error: this file is one of the inputs")
    assert Path("map-1.png").read_bytes() == picture
    assert files_in(".") == ["a.yaml", "link.png", "map-1.png", "map.yaml"]


def test_an_output_never_replaces_a_template_or_a_file_that_was_named(cli, write):
    template = write("{{ title }}", "mine/handout.html")
    write(NOTE, "handout.yaml")
    result = cli("build", "handout.yaml", "--format=html", "--templates", "mine", "-o", "mine")
    assert (result.exit_code, template.read_text()) == (1, "{{ title }}")
    mine = write("%PDF mine", "all.pdf")
    result = cli("build", "handout.yaml", "all.pdf", "--keep-going", "-o", "all.pdf")
    assert (result.exit_code, mine.read_text()) == (1, "%PDF mine")


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_while_files_are_put_in_place_leaves_them_all_new(write, name):
    write([NOTE | {"handout": title} for title in "ABC"])
    files = [write("old", f"output/hero-{title}.html") for title in "abc"]
    program = f"""
import os, pathlib, signal
from sheetgen.cli import run
signal.signal(signal.{name}, signal.SIG_DFL)
replace = pathlib.Path.replace
pathlib.Path.replace = lambda *paths: [replace(*paths), os.kill(os.getpid(), signal.{name})]
run()
"""
    command = [sys.executable, "-c", program, "build", "hero.yaml", "--format=html"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.stderr.strip() == "Stopped. No file is half written."
    assert (result.returncode, files_in("output")) == (130, [file.name for file in files])
    assert ["Come." in file.read_text("utf-8") for file in files] == [True] * 3


@pytest.mark.parametrize("output", ["output", "all.pdf"])
def test_a_full_temporary_folder_is_named(cli, write, monkeypatch, output):
    write_bytes = Path.write_bytes

    def full(path, data):
        if path.parent.name.startswith("weasyprint-"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", full)
    monkeypatch.setattr(workers, "_cached_renderer", workers._cached_renderer.__wrapped__)
    result = cli("build", write(NOTE), "-o", output)
    assert result.stderr.startswith(
        f"{tempfile.gettempdir()}: error: cannot write to the temporary"
    )
    assert (result.exit_code, files_in(".")) == (1, ["hero.yaml"])


@posix_only
@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("schema > /dev/full", "no space left"),
        ("--help > /dev/full", "no space left"),
        ("build hero.yaml --format html > /dev/full", "no space left"),
    ],
)
def test_a_full_stdout_is_named(write, command, reason):
    if "/dev/full" in command and not Path("/dev/full").exists():
        pytest.skip("needs a device that is always full")
    write(WREN)
    shell = ["sh", "-c", f'"$@" {command}', "sh", *COMMAND]
    result = subprocess.run(shell, capture_output=True, text=True)
    (said,) = result.stderr.splitlines()
    assert said.startswith(f"sheetgen: error: {reason}")
    assert result.returncode == 1


@posix_only
def test_escape_codes_in_a_files_name_are_shown_and_not_obeyed(cli, write):
    write("name: A", "party/\x1b]0;a\x07\nb.yaml")
    assert cli("check", "party").stderr.startswith(r"party/\x1b]0;a\x07\nb.yaml:1:1: error")
    result = cli("build", write(NOTE), "--format=html", "-o", "\x1bc")
    assert result.stdout == "\\x1bc/hero.html\n"
