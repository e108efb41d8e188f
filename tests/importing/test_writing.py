"""An import writes all of its files or none, and never over someone else's change."""

import errno
import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from samples import edit

from sheetgen.authoring.history import History
from sheetgen.core.files.ledger import Ledger
from sheetgen.core.files.writing import write_together
from sheetgen.core.problems import SheetgenError

ROSTER = "game,name,str,dex,wil,hp\n" + "".join(f"cairn,{name},9,9,9,3\n" for name in "ABC")


@pytest.fixture
def update(cli, write):
    cli("import", write(ROSTER, "roster.csv"), "-o", "con")
    return lambda: cli(
        "import", write(ROSTER.replace("3", "4"), "roster.csv"), "-o", "con", "--update"
    )


def stored():
    return {path.name: path.read_bytes() for path in Path("con").iterdir() if path.is_file()}


def fail_at_the_second_call(monkeypatch, owner, name, error):
    real, calls = getattr(owner, name), []

    def failing(*given):
        calls.append(given)
        if len(calls) == 2:
            raise error
        return real(*given)

    monkeypatch.setattr(owner, name, failing)


@pytest.mark.parametrize(
    ("owner", "name", "error", "said"),
    [
        (os, "fsync", OSError(errno.ENOSPC, ""), "the disk is full"),
        (Path, "replace", PermissionError(), "it is locked"),
    ],
)
def test_a_failed_write_changes_nothing(update, monkeypatch, owner, name, error, said):
    before = stored()
    fail_at_the_second_call(monkeypatch, owner, name, error)
    result = update()
    assert (result.exit_code, said in result.stderr, stored()) == (1, True, before)
    assert len(update().stdout.split()) == 3


def test_ctrl_c_among_the_renames_finishes_them_and_says_so(update, monkeypatch):
    real = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *x: (signal.raise_signal(signal.SIGINT), real(*x)))
    result = update()
    assert (result.exit_code, "half written" in result.stderr) == (130, True)
    assert all("hp: 4" in edit(path) for path in Path("con").glob("*.yaml"))


def test_a_save_during_an_import_is_kept(update, monkeypatch):
    real = os.fsync

    def save_meanwhile(file):
        monkeypatch.setattr(os, "fsync", real)
        edit("con/a.yaml", "hp: 3", "hp: 3\ngold: 7")

    monkeypatch.setattr(os, "fsync", save_meanwhile)
    assert update().exit_code == 0
    assert "hp: 4\ngold: 7" in edit("con/a.yaml")


def test_two_imports_at_once_both_count(write):
    rosters = [write(ROSTER.replace("cairn,", f"cairn,{day}"), f"{day}.csv") for day in "XY"]
    command = [sys.executable, "-m", "sheetgen", "import", "-o", "con"]
    running = [subprocess.Popen([*command, each], stdout=subprocess.DEVNULL) for each in rosters]
    assert [each.wait() for each in running] == [0, 0]
    assert [len(each.deliveries) for each in Ledger.of(Path("con")).origins] == [3, 3]


def test_what_a_crash_left_is_cleared_and_the_old_version_is_in_history(update):
    left = Path("con/.sheetgen-saving-0a1b")
    left.write_text("half")
    before = stored()["a.yaml"]
    update()
    assert not left.exists()
    assert History(Path("con")).of(Path("con/a.yaml"))[0].path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
def test_a_read_only_file_is_refused_and_a_private_one_stays_so(update):
    file, before = Path("con/b.yaml"), stored()
    file.chmod(0o400)
    assert ("read-only" in update().stderr, stored()) == (True, before)
    file.chmod(0o600)
    assert (update().exit_code, stat.S_IMODE(file.stat().st_mode)) == (0, 0o600)


def test_a_failed_change_leaves_alone_a_file_that_it_only_read(tmp_path: Path) -> None:
    read, written, blocked = (tmp_path / name for name in ("read.yaml", "new.yaml", "folder.yaml"))
    read.write_bytes(b"saved since")
    blocked.mkdir()
    old = {read: b"as it was read", written: None, blocked: None}
    with pytest.raises(SheetgenError):
        write_together(old, {written: b"new", blocked: b"new"})
    assert read.read_bytes() == b"saved since"
    assert not written.exists()
