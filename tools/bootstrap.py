"""Sets a clone up for make.

`venv [GOAL...]` makes .venv, `pango` sees that Pango loads, and `chromium` and `firefox` find the
browsers for the editor's tests. `pango optional` goes on without it.

Standard library only. It has to run on Python 3.6, if only to say that this is too old.
"""

import contextlib
import importlib.util
import io
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from package_managers import install, install_commands, instruction

ROOT = Path(__file__).resolve().parent.parent
PROJECT = ROOT / "pyproject.toml"
PANGO = ROOT / "sheetgen/printing/engine/pango.py"
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
READY = VENV / ".ready"
PANGO_PACKAGES = {
    "apt-get": ["libpango-1.0-0", "libpangoft2-1.0-0"],
    "dnf": ["pango"],
    "brew": ["pango"],
}
BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome", "chrome", "msedge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
CHROMIUM = {"apt-get": ["chromium"], "dnf": ["chromium"], "brew": ["--cask", "chromium"]}
FIREFOXES = (
    *("firefox-esr", "firefox"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
)
FIREFOX = {"apt-get": ["firefox-esr"], "dnf": ["firefox"], "brew": ["--cask", "firefox"]}


def ensure_venv(goals):
    """Leaves a .venv that has sheetgen and its tools installed."""
    # A good .venv is kept whatever Python runs this, so PYTHON= is needed only once.
    if not venv_works():
        require_python(goals)
        ensure_ensurepip()
        create_venv()
    if not READY.exists() or READY.stat().st_mtime < PROJECT.stat().st_mtime:
        install_project()


def oldest_python():
    """The oldest version that pyproject.toml allows, such as (3, 11)."""
    match = re.search(r'requires-python = ">=(\d+)\.(\d+)', PROJECT.read_text("utf-8"))
    return tuple(map(int, match.groups()))


def venv_works():
    """Whether .venv has a Python that starts, is new enough and has pip."""
    check = f"import sys, pip; sys.exit(sys.version_info < {oldest_python()})"
    try:
        status = subprocess.call([str(BIN / "python"), "-c", check], stderr=subprocess.DEVNULL)
    except OSError:
        return False
    return status == 0


def require_python(goals):
    """Stops with one line if this Python is too old."""
    if sys.version_info < oldest_python():
        needed = ".".join(map(str, oldest_python()))
        retry = " ".join(["make", "PYTHON=python3.12", *goals])
        stop(
            f"this is Python {platform.python_version()}, but {needed} or later is needed. "
            f"Install a newer one and name it, such as: {retry}"
        )


def ensure_ensurepip():
    """Installs the part of Python that Debian and Ubuntu keep in a package of its own."""
    if importlib.util.find_spec("ensurepip"):
        return
    package = f"python{sysconfig.get_python_version()}-venv"
    commands = install_commands({"apt-get": [package]})
    problem = "this Python lacks the ensurepip module, which .venv needs."
    if not commands:
        stop(f"{problem}\nInstall your system's venv package for it, or a Python from python.org.")
    if not install(package, commands):
        stop(f"{problem}\n{instruction(commands)}")


def create_venv():
    """Makes .venv anew, or leaves none."""
    import venv

    print(f"Making .venv with Python {platform.python_version()}.", flush=True)
    # Over an old folder, venv would keep the links to the old Python.
    shutil.rmtree(VENV, ignore_errors=True)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        shutil.rmtree(VENV, ignore_errors=True)
        stop(f"could not make .venv: {error}")


def install_project():
    """Installs sheetgen and its tools, and marks .venv as ready only if that worked."""
    with contextlib.suppress(FileNotFoundError):
        READY.unlink()
    print("Installing sheetgen into .venv. This can take a few minutes.", flush=True)
    pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", ".[dev]"], cwd=str(ROOT)) != 0:
        stop("pip failed, for the reason above. Fix that, and run make again.")
    READY.touch()


def ensure_pango():
    """Leaves a Pango that WeasyPrint can load. The Python of .venv has to run this."""
    pango = load_pango()
    if platform.system() == "Darwin":
        prepare_at_startup()
    error = weasyprint_error(pango)
    commands = install_commands(PANGO_PACKAGES)
    if error and commands:
        if not install("Pango", commands):
            stop_without_pango(f"making a PDF needs the Pango library.\n{instruction(commands)}")
        error = weasyprint_error(pango)
        if error:
            stop_without_pango(
                f"Pango is installed, but this Python does not load it: {error}\n"
                "See docs/installing.md for what to try."
            )
    if error:
        stop_without_pango(pango.diagnosis(error))


def try_pango():
    """The editor works without Pango, so its lack is only told."""
    try:
        ensure_pango()
    except SystemExit as error:
        print(str(error).replace("error:", "warning:", 1), file=sys.stderr)


def find_chromium():
    """The path of Chromium, or of a browser that is built on it. None if there is none."""
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def ensure_chromium():
    """Leaves a browser for Playwright to drive. The system's own saves a download of its kind."""
    if find_chromium():
        return
    commands = install_commands(CHROMIUM)
    if not (install("Chromium", commands) and find_chromium()):
        fix = instruction(commands) if commands else "Install Chromium or Google Chrome."
        stop(f"the editor's tests need Chromium, and there is none on the PATH.\n{fix}")


def find_firefox():
    return next(filter(None, map(shutil.which, FIREFOXES)), None)


def ensure_firefox():
    commands = install_commands(FIREFOX)
    if not (find_firefox() or (install("Firefox", commands) and find_firefox())):
        fix = instruction(commands) if commands else "Install Firefox."
        stop(f"the editor's tests need Firefox, and there is none on the PATH.\n{fix}")


def prepare_at_startup():
    """Has the Python of .venv find Homebrew's Pango each time it starts.

    Tests and tools import WeasyPrint directly, and macOS strips DYLD_* variables from make and sh.
    """
    hook = Path(sysconfig.get_path("purelib"), "sheetgen-pango.pth")
    hook.write_text(f"import runpy; runpy.run_path({str(PANGO)!a})['prepare']()\n")


def weasyprint_error(pango):
    """The OSError that importing WeasyPrint raises, or None."""
    pango.prepare()
    try:
        # WeasyPrint prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()):
            importlib.import_module("weasyprint")
    except OSError as error:
        return error
    return None


def load_pango():
    """sheetgen's pango module, without the package around it."""
    spec = importlib.util.spec_from_file_location("pango", PANGO)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def stop_without_pango(message):
    """Stops with a message, and the command that needs no Pango."""
    html = f"{BIN.relative_to(ROOT) / 'sheetgen'} build characters -o output --format html"
    stop(f"{message}\nOr make files to print from your browser: {html}")


def stop(message):
    """Ends the run with an error message."""
    sys.exit(f"sheetgen: error: {message}")


if __name__ == "__main__":
    try:
        if sys.argv[1:2] == ["venv"]:
            ensure_venv(goals=sys.argv[2:])
        elif sys.argv[1:] == ["pango"]:
            ensure_pango()
        elif sys.argv[1:] == ["pango", "optional"]:
            try_pango()
        elif sys.argv[1:] == ["chromium"]:
            ensure_chromium()
        elif sys.argv[1:] == ["firefox"]:
            ensure_firefox()
        else:
            sys.exit(__doc__)
    except KeyboardInterrupt:
        sys.exit(130)
