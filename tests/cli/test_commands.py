import os
import subprocess
import sys

import pytest
from samples import COMMAND, WREN, files_in, rollbard

import sheetgen
from sheetgen.cli.commands import main


def test_version_and_help_with_examples(cli):
    assert cli("--version").stdout == f"sheetgen {sheetgen.__version__}\n"
    for command in main.commands:
        assert f"  sheetgen {command}" in cli(command, "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["build"], "PATH"),
        (["new"], "name"),
        (["blank", "--paper", "a5"], "letter"),
        (["blank", "--copies", "10001"], "10000"),
        (["blank", "--optional-rule", "enhanced"], 'needs the variant "active"'),
        (["blank", "--format", "png", "-o", "a.pdf"], "FOLDER"),
        (["blank", "-o", "a.html"], "--format html"),
        (["blank", "--format", "html", "--fillable"], "only a PDF"),
    ],
)
def test_wrong_usage_is_status_2(cli, arguments, said):
    result = cli(*arguments)
    assert (result.exit_code, said in result.stderr, files_in(".")) == (2, True, [])


def test_check_is_strict_only_when_asked(cli, write):
    write(WREN + "inventory:\n- Arrows #3")
    assert [cli("check", "hero.yaml", *flag).exit_code for flag in ([], ["--strict"])] == [0, 1]


def test_check_never_imports_weasyprint(write):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "check", write(WREN)]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert ("yaml" in imported, "weasyprint" in imported, "jinja2" in imported) == (
        True,
        False,
        False,
    )


def test_without_pango_only_pdfs_fail(write):
    hide = "import cffi\ndef no(*_): raise OSError('no library')\ncffi.FFI.dlopen = no"
    env = os.environ | {"PYTHONPATH": str(write(hide, "../site/sitecustomize.py").parent)}

    def run(*arguments):
        return subprocess.run([*COMMAND, *arguments], env=env, capture_output=True, text=True)

    for arguments in (
        ["new", "A"],
        ["generate"],
        ["check", "."],
        ["build", ".", "--format", "html"],
    ):
        assert run(*arguments).returncode == 0
    for jobs in ("1", "2"):
        result = run("build", ".", "--jobs", jobs)
        assert (result.returncode, result.stdout) == (1, "")
        problem, install, otherwise = result.stderr.splitlines()
        assert problem.endswith("needs the Pango library, which did not load: no library")
        assert "Install" in install and "--format html" in otherwise


def test_progress_shows_on_a_terminal_only(write, cli):
    pty = pytest.importorskip("pty")
    arguments = ["build", write([rollbard(str(n)) for n in range(12)]), "--format", "html"]
    ours, theirs = pty.openpty()
    subprocess.run([*COMMAND, *arguments], stderr=theirs, stdout=subprocess.DEVNULL, check=True)
    assert b"12/12" in os.read(ours, 9999)
    assert cli(*arguments).stderr == "Wrote 12 files.\n"


def test_shell_completion():
    env = {
        "_SHEETGEN_COMPLETE": "bash_complete",
        "COMP_WORDS": "sheetgen blank --paper l",
        "COMP_CWORD": "3",
    }
    assert subprocess.check_output(COMMAND, env=os.environ | env, text=True) == "plain,letter\n"
