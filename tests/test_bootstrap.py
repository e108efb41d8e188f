"""Sets up a fake clone, with fake programs that only note how they were called."""

import ast
import importlib.util
import os
import platform
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from samples import ROOT

from sheetgen.printing.engine import pango

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the fake programs are shell scripts")

APT = "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0"
PIP = "python -m pip install --quiet --disable-pip-version-check --editable .[dev]"
INSTALLS = 'case "$1" in install) : > installed;; esac'
READY = Path(".venv/.ready")


def program(path, script=""):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\necho "{path.name} $*" >> calls\n{script}\n')
    path.chmod(0o755)


def calls():
    lines = Path("calls").read_text().splitlines() if Path("calls").exists() else []
    return [line for line in lines if not line.startswith("python -c")]


def refusal(step, *arguments):
    with pytest.raises(SystemExit) as stopped:
        step(*arguments)
    return stopped.value.code


def weasyprint_error(_):
    return None if Path("installed").exists() else OSError("no library")


@pytest.fixture
def bootstrap(monkeypatch, write):
    """The script, in a clone on a Linux that has no programs and no Pango, run by root."""
    script = write((ROOT / "tools/bootstrap.py").read_bytes(), "tools/bootstrap.py")
    write((ROOT / "tools/package_managers.py").read_bytes(), "tools/package_managers.py")
    write('requires-python = ">=3.11"', "pyproject.toml")
    spec = importlib.util.spec_from_file_location("bootstrap", script.absolute())
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    monkeypatch.setenv("PATH", str(Path("bin").absolute()))
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(venv, "create", lambda folder, **_: program(folder / "bin/python"))
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(Path.cwd()))
    monkeypatch.setattr("package_managers.HOMEBREW", ["homebrew"])
    monkeypatch.setattr(module, "load_pango", lambda: pango)
    monkeypatch.setattr(module, "weasyprint_error", weasyprint_error)
    return module


@pytest.fixture
def without_ensurepip(monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)


@pytest.mark.parametrize("script", ["bootstrap.py", "package_managers.py"])
def test_the_script_parses_on_old_pythons(script):
    ast.parse((ROOT / "tools" / script).read_text("utf-8"), feature_version=(3, 6))


def test_an_old_python_gets_one_line_and_no_venv(bootstrap, write):
    write('requires-python = ">=3.99"', "pyproject.toml")
    command = [sys.executable, "tools/bootstrap.py", "venv", "test"]
    result = subprocess.run(command, capture_output=True, text=True)
    (line,) = result.stderr.splitlines()
    assert f"Python {platform.python_version()}, but 3.99 or later" in line
    assert line.endswith("make PYTHON=python3.12 test")
    assert (result.returncode, result.stdout, Path(".venv").exists()) == (1, "", False)


def test_pip_runs_once_and_again_when_the_project_changes(bootstrap):
    bootstrap.ensure_venv([])
    bootstrap.ensure_venv([])
    assert calls() == [PIP]
    os.utime(READY, (0, 0))
    bootstrap.ensure_venv([])
    assert calls() == [PIP, PIP]


def test_a_good_venv_serves_an_old_python(bootstrap, write):
    write('requires-python = ">=3.99"', "pyproject.toml")
    program(".venv/bin/python")
    bootstrap.ensure_venv([])
    assert READY.exists()


@pytest.mark.parametrize(("oldest", "works"), [("3.11", True), ("3.99", False)])
def test_the_python_of_the_venv_is_asked_its_version(bootstrap, write, oldest, works):
    write(f'requires-python = ">={oldest}"', "pyproject.toml")
    write("", "pip.py")
    Path(".venv/bin").mkdir(parents=True)
    Path(".venv/bin/python").symlink_to(sys.executable)
    assert bootstrap.venv_works() == works


@pytest.mark.parametrize("python", ["absent", "removed", "failing"])
def test_a_broken_venv_is_remade(bootstrap, write, python):
    write("", READY)
    leftover = write("", ".venv/bin/leftover")
    if python == "removed":
        Path(".venv/bin/python").symlink_to("nowhere")
    if python == "failing":
        program(".venv/bin/python", "exit 1")
    bootstrap.ensure_venv([])
    assert (calls(), leftover.exists(), READY.exists()) == ([PIP], False, True)


def test_a_venv_that_cannot_be_finished_is_removed(bootstrap, monkeypatch):
    def create(folder, **_):
        folder.mkdir()
        raise OSError("disk full")

    monkeypatch.setattr(venv, "create", create)
    assert "disk full" in refusal(bootstrap.ensure_venv, [])
    assert not Path(".venv").exists()


def test_a_failed_pip_leaves_no_ready_mark(bootstrap, write):
    program(".venv/bin/python", 'test "$1" = -c')
    os.utime(write("", READY), (0, 0))
    assert "pip failed" in refusal(bootstrap.ensure_venv, [])
    assert not READY.exists()


def test_debians_venv_package_is_installed(bootstrap, without_ensurepip):
    program("bin/apt-get")
    bootstrap.ensure_venv([])
    package = f"python3.{sys.version_info.minor}-venv"
    assert calls() == ["apt-get update", f"apt-get install -y {package}", PIP]


@pytest.mark.parametrize(("manager", "step"), [("apt-get", "-venv"), ("dnf", "venv package")])
def test_a_venv_package_that_cannot_be_installed_is_named(
    bootstrap, without_ensurepip, manager, step
):
    program(f"bin/{manager}", "exit 1")
    assert step in refusal(bootstrap.ensure_venv, [])
    assert not Path(".venv").exists()


@pytest.mark.parametrize(
    ("system", "manager", "user", "commands"),
    [
        ("Linux", "apt-get", 0, ["apt-get update", APT]),
        ("Linux", "apt-get", 1000, ["sudo apt-get update", f"sudo {APT}"]),
        ("Linux", "dnf", 1000, ["sudo dnf install -y pango"]),
        ("Darwin", "brew", 1000, ["brew install pango"]),
    ],
)
def test_pango_is_installed_in_plain_sight(
    bootstrap, monkeypatch, capsys, system, manager, user, commands
):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    program("bin/sudo", f"shift; {INSTALLS}")
    program(f"bin/{manager}", INSTALLS)
    bootstrap.ensure_pango()
    assert calls() == capsys.readouterr().out.splitlines()[1:] == commands


def test_pango_is_installed_again_only_once_it_is_gone(bootstrap):
    program("bin/dnf", INSTALLS)
    bootstrap.ensure_pango()
    bootstrap.ensure_pango()
    assert len(calls()) == 1
    Path("installed").unlink()
    bootstrap.ensure_pango()
    assert len(calls()) == 2


def test_a_failed_update_does_not_stop_the_install(bootstrap):
    program("bin/apt-get", f'{INSTALLS}; test "$1" != update')
    bootstrap.ensure_pango()
    assert calls() == ["apt-get update", APT]


def test_a_failed_install_says_how(bootstrap):
    program("bin/apt-get", "exit 100")
    assert APT in refusal(bootstrap.ensure_pango)


def test_without_sudo_nothing_is_run(bootstrap, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    program("bin/apt-get", INSTALLS)
    assert "As root, install it with: apt-get" in refusal(bootstrap.ensure_pango)
    assert calls() == []


@pytest.mark.parametrize(("system", "step"), [("Linux", "apt install"), ("Windows", "MSYS2")])
def test_without_a_package_manager_it_says_how(bootstrap, monkeypatch, system, step):
    monkeypatch.setattr(platform, "system", lambda: system)
    message = refusal(bootstrap.ensure_pango)
    assert step in message
    assert message.endswith(".venv/bin/sheetgen build characters -o output --format html")


def test_an_install_that_did_not_help_is_not_advised_again(bootstrap):
    program("bin/dnf")
    assert "is installed, but" in refusal(bootstrap.ensure_pango)


def test_on_macos_the_venv_prepares_pango_as_it_starts(bootstrap, monkeypatch, write):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    write("import os\ndef prepare(): os.mkdir('prepared')", bootstrap.PANGO)
    write("", "installed")
    bootstrap.ensure_pango()
    site.addsitedir(str(Path.cwd()))
    assert Path("prepared").exists()


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(
    ("goal", "needs_pango"), [("sheets", True), ("test", True), ("gallery", True), ("lint", False)]
)
def test_make_sets_up_what_a_goal_needs(goal, needs_pango):
    plan = subprocess.check_output(["make", "-n", "-f", ROOT / "Makefile", goal], text=True)
    assert f"bootstrap.py venv {goal}\n" in plan
    assert ("bootstrap.py pango" in plan) == needs_pango


def test_chromium_is_installed_if_missing_or_else_the_tests_do_not_start(bootstrap, monkeypatch):
    found = [None, "/bin/chromium", None]
    installed = []
    monkeypatch.setattr(bootstrap, "find_chromium", lambda: found.pop(0))
    monkeypatch.setattr(bootstrap, "install", lambda name, _: installed.append(name) or bool(found))
    bootstrap.ensure_chromium()
    with pytest.raises(SystemExit, match="need Chromium"):
        bootstrap.ensure_chromium()
    assert installed == ["Chromium", "Chromium"]
