"""Other systems are simulated, with folders of empty files and a loader that reads them."""

import ctypes
import os
import platform
import subprocess
import sys
from pathlib import Path

import pytest
from package_managers import install_commands

from sheetgen.printing.engine import pango

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the simulation needs a POSIX system")

ERROR = OSError("cannot load library 'libgobject-2.0-0'")
APT = "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0"


def load(file):
    """A loader for which a file's text is the reason that it does not load."""
    if not Path(file).exists():
        raise OSError(f"{file}: cannot open shared object file: No such file or directory")
    if reason := Path(file).read_text():
        raise OSError(reason)


def find_library(name):
    """What ctypes does on macOS."""
    folders = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH", str(Path.cwd() / "searched"))
    files = (Path(folder, f"lib{name}.dylib") for folder in folders.split(":"))
    return next(map(str, filter(Path.is_file, files)), None)


@pytest.fixture
def system(monkeypatch, write):
    """Makes the working folder a system that has these programs, and no Pango."""

    def system(name, *programs, user=1000):
        here = Path.cwd()
        monkeypatch.setattr(os, "environ", {"PATH": str(here / "usr/bin")})
        monkeypatch.setattr(os, "geteuid", lambda: user)
        monkeypatch.setattr(platform, "system", lambda: name)
        monkeypatch.setattr(ctypes, "CDLL", load)
        monkeypatch.setattr(pango, "find_library", find_library)
        monkeypatch.setattr(pango, "_DLL_DIRECTORIES", str(here / "searched"))
        monkeypatch.setattr(pango, "HOMEBREW", [str(here / "homebrew")])
        monkeypatch.setattr(pango, "_MACPORTS", str(here / "macports/lib"))
        monkeypatch.setattr(pango, "_LINUX", [str(here / "local/lib")])
        monkeypatch.setattr(pango, "_MSYS2", [str(here / "msys64")])
        for program in programs:
            write("", f"usr/bin/{program}").chmod(0o755)

    return system


@pytest.fixture
def put_pango(write):
    """Puts Pango's files in a folder, and returns that."""

    def put_pango(folder, ending, reason=""):
        for library in ("libpango-1.0", "libpangoft2-1.0"):
            write(reason, f"{folder}/{library}{ending}")
        return Path(folder).absolute()

    return put_pango


@pytest.mark.parametrize(
    ("name", "programs", "step"),
    [
        ("Linux", ["apt-get"], f"Install it with: {APT}"),
        ("Linux", ["dnf", "brew"], "Install it with: sudo dnf install pango"),
        ("Linux", ["sudo"], "your system's package manager"),
        ("Darwin", ["apt-get"], "brew install pango"),
        ("Windows", ["brew"], "pacman -S mingw-w64-ucrt-x86_64-pango"),
    ],
)
def test_a_missing_pango_gets_the_command_for_the_system(system, name, programs, step):
    system(name, *programs)
    first, second, *_ = pango.diagnosis(ERROR).splitlines()
    assert first == "making a PDF needs the Pango library, which was not found."
    assert step in second
    assert not pango.is_installed()


def test_half_of_pango_counts_as_missing(system, write):
    system("Linux", "apt-get", "sudo", user=0)
    write("", "libpango-1.0.so.0")
    assert f"Install it with: {APT}" in pango.diagnosis(ERROR)


def test_homebrew_is_used_before_it_is_on_the_path(system, write):
    system("Darwin")
    brew = write("", "homebrew/bin/brew").absolute()
    brew.chmod(0o755)
    assert install_commands(pango.PACKAGES, pango.HOMEBREW) == [[str(brew), "install", "pango"]]


@pytest.mark.parametrize(
    ("name", "folder", "ending", "variable"),
    [
        ("Darwin", "homebrew/lib", ".dylib", "DYLD_FALLBACK_LIBRARY_PATH"),
        ("Darwin", "usr/lib", ".dylib", "DYLD_FALLBACK_LIBRARY_PATH"),
        ("Darwin", "macports/lib", ".dylib", "DYLD_FALLBACK_LIBRARY_PATH"),
        ("Linux", "local/lib", ".so.0", "LD_LIBRARY_PATH"),
    ],
)
def test_a_pango_out_of_sight_gets_its_folder(system, put_pango, name, folder, ending, variable):
    system(name, "brew")
    folder = put_pango(folder, ending)
    assert f"export {variable}={folder}" in pango.diagnosis(ERROR)
    assert "brew install" not in pango.diagnosis(ERROR)
    assert pango.is_installed()


def test_windows_gets_the_setting_for_both_shells(system, put_pango):
    system("Windows")
    folder = put_pango("msys64/ucrt64/bin", "-0.dll")
    assert f"$env:WEASYPRINT_DLL_DIRECTORIES = '{folder}'\n" in pango.diagnosis(ERROR)
    assert f'set "WEASYPRINT_DLL_DIRECTORIES={folder}"' in pango.diagnosis(ERROR)
    os.environ["WEASYPRINT_DLL_DIRECTORIES"] = f"elsewhere;{folder}"
    assert "does not look" not in pango.diagnosis(ERROR)


def test_an_unlinked_pango_is_to_be_linked(system):
    system("Darwin", "brew")
    Path("homebrew/Cellar/pango").mkdir(parents=True)
    assert "brew link pango" in pango.diagnosis(ERROR)


@pytest.mark.parametrize(
    ("name", "folder", "ending", "reason", "step"),
    [
        ("Darwin", "searched", ".dylib", "incompatible architecture", "different processors"),
        ("Windows", "searched", "-0.dll", "[WinError 193] not valid", "different processors"),
        ("Linux", ".", ".so.0", "libz.so.1: cannot open shared object file: No such file", "Reins"),
    ],
)
def test_a_pango_that_does_not_load_gets_the_reason(
    system, put_pango, name, folder, ending, reason, step
):
    system(name)
    put_pango(folder, ending, reason)
    assert f"cannot be loaded.\nThe reason: {reason}\n" in pango.diagnosis(ERROR)
    assert step in pango.diagnosis(ERROR)


def test_the_error_is_quoted_when_pango_itself_loads(system, put_pango):
    system("Linux")
    put_pango(".", ".so.0")
    assert str(ERROR) in pango.diagnosis(ERROR)


@pytest.mark.skipif(sys.platform != "linux", reason="asks Linux's own loader")
def test_the_real_loader_is_quoted(put_pango):
    folder = put_pango("lib", ".so.0", "not a library " * 100)
    code = f"import runpy; print(runpy.run_path({pango.__file__!r})['diagnosis'](OSError()))"
    env = os.environ | {"LD_LIBRARY_PATH": str(folder)}
    # With -S, only the standard library can be imported.
    said = subprocess.check_output([sys.executable, "-S", "-c", code], env=env, text=True)
    assert f"The reason: {folder}/libpango-1.0.so.0: " in said


@pytest.mark.parametrize("leftover", [False, True])
def test_prepare_finds_homebrews_pango(system, put_pango, leftover):
    system("Darwin")
    folder = put_pango("homebrew/lib", ".dylib")
    if leftover:
        put_pango("searched", ".dylib", "incompatible architecture")
    pango.prepare()
    assert find_library("pango-1.0") == str(folder / "libpango-1.0.dylib")


def test_prepare_keeps_a_pango_that_works(system, put_pango):
    system("Darwin")
    put_pango("homebrew/lib", ".dylib")
    folder = put_pango("searched", ".dylib")
    pango.prepare()
    assert find_library("pango-1.0") == str(folder / "libpango-1.0.dylib")


def test_prepare_keeps_the_users_setting(system, put_pango):
    system("Darwin")
    put_pango("homebrew/lib", ".dylib")
    os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = "mine"
    pango.prepare()
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"] == "mine"
