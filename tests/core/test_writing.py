import errno
import os
import subprocess
from pathlib import Path

import pytest
from samples import COMMAND, WREN, files_in, rollbard


@pytest.fixture
def earlier(write):
    write([rollbard("A"), rollbard("B")])
    return write("earlier", "output/hero-a.pdf")


def test_a_locked_file_is_named_and_left_whole(cli, earlier, monkeypatch):
    replace = Path.replace

    def as_on_windows(self, target):
        if target == earlier:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    result = cli("build", "hero.yaml")
    assert f"{earlier}: error: cannot write this file: it is locked" in result.stderr
    assert "2 pages on 1 sheet" in result.stderr
    assert (result.exit_code, earlier.read_text()) == (1, "earlier")
    assert files_in("output") == ["hero-a.pdf", "hero-b.pdf"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("output", ["output", "output/hero-a.pdf"])
def test_a_full_disk_leaves_no_partial_file(cli, earlier, monkeypatch, output):
    real = Path.open

    def filling(self, mode="r", *args, **kwargs):
        if mode == "xb":
            self.touch()
        return real(Path("/dev/full"), "wb") if mode == "xb" else real(self, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", filling)
    result = cli("build", "hero.yaml", "-o", output)
    assert (result.exit_code, "the disk is full" in result.stderr) == (1, True)
    assert (files_in("output"), earlier.read_text()) == (["hero-a.pdf"], "earlier")


def test_something_in_the_way_is_explained(cli, write):
    write(WREN)
    Path("all.pdf").mkdir()
    assert "a file is in the way" in cli("build", "hero.yaml", "-o", "hero.yaml/out").stderr
    assert "a folder has that name" in cli("build", "hero.yaml", "-o", "all.pdf").stderr
    assert files_in(".") == ["all.pdf", "hero.yaml"]


def test_a_locale_and_console_without_utf8(write):
    write([rollbard("Łucja"), rollbard("Σοφία", trats="")], "pärty/zoë.yaml")
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = subprocess.run(
        [*COMMAND, "build", "pärty", "--keep-going"], env=env, capture_output=True
    )
    assert b"Traceback" not in result.stderr
    assert (result.returncode, files_in("output")) == (1, ["zoë-łucja.pdf"])
