"""This finds the Pango library, and says what to do when it does not load.

Standard library only: tools/bootstrap.py loads this file before sheetgen is installed.
"""

import ctypes
import os
import platform
import re
import shlex
import shutil
from ctypes.util import find_library
from pathlib import Path

# These two load all the other libraries that WeasyPrint needs.
_LIBRARIES = ("pango-1.0", "pangoft2-1.0")
PACKAGES = {
    "apt-get": ["libpango-1.0-0", "libpangoft2-1.0-0"],
    "dnf": ["pango"],
    "brew": ["pango"],
}
_PACMAN = "pacman -S mingw-w64-ucrt-x86_64-pango"

HOMEBREW = ("/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew")
_MACPORTS = "/opt/local/lib"
_LINUX = ("/usr/local/lib", "/usr/lib64", f"/usr/lib/{platform.machine()}-linux-gnu")
_MSYS2 = (r"C:\msys64", r"D:\msys64", r"C:\tools\msys64")
# What WeasyPrint searches unless WEASYPRINT_DLL_DIRECTORIES is set.
_DLL_DIRECTORIES = (
    r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin;C:\Program Files\GTK3-Runtime Win64\bin"
)


def prepare() -> None:
    """Let WeasyPrint find a Pango from Homebrew or MacPorts. Call this before importing that."""
    if platform.system() != "Darwin":
        return
    if (_is_found() and not _load_failure()) or not (folder := _installed_folder()):
        return
    # Too late for the loader, but cffi falls back on find_library, which reads it on each call.
    os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", f"{folder}:/usr/local/lib:/usr/lib")


def diagnosis(error: OSError) -> str:
    """Say why Pango does not load, and what to do next."""
    # The error is about the first name that WeasyPrint tried, not the cause, so look again.
    if _is_found():
        cause = _unloadable(_load_failure() or str(error))
    elif folder := _installed_folder():
        cause = _not_searched(folder)
    elif _is_unlinked():
        cause = "Homebrew has installed but not linked.\nLink it with: brew link pango"
    else:
        cause = f"was not found.\n{_how_to_install()}"
    return f"making a PDF needs the Pango library, which {cause}"


def is_installed() -> bool:
    return _is_found() or _installed_folder() is not None or _is_unlinked()


def _homebrew_prefixes() -> list[Path]:
    brew = shutil.which("brew")
    on_path = [Path(brew).parent.parent] if brew else []
    return [*on_path, *map(Path, HOMEBREW)]


def _is_unlinked() -> bool:
    return any((prefix / "Cellar/pango").is_dir() for prefix in _homebrew_prefixes())


def _file_name(library: str) -> str:
    ending = {"Darwin": ".dylib", "Windows": "-0.dll"}.get(platform.system(), ".so.0")
    return f"lib{library}{ending}"


def _installed_folder() -> Path | None:
    """Find the first of the usual folders that holds Pango, whether it is searched or not."""
    homebrew = [prefix / "lib" for prefix in _homebrew_prefixes()]
    if platform.system() == "Windows":
        msys2 = [Path(root, kind, "bin") for root in _MSYS2 for kind in ("ucrt64", "mingw64")]
        folders = [*msys2, *map(Path, os.get_exec_path())]
    elif platform.system() == "Darwin":
        folders = [*homebrew, Path(_MACPORTS)]
    else:
        folders = [*homebrew, *map(Path, _LINUX)]
    return next(filter(_holds_pango, folders), None)


def _holds_pango(folder: Path) -> bool:
    # Unlike Path.is_file, this does not raise for a folder that the user may not read.
    return all(os.access(folder / _file_name(library), os.F_OK) for library in _LIBRARIES)


def _locate(library: str) -> str | None:
    """Return what to hand the loader, if the library is anywhere that WeasyPrint searches."""
    name = _file_name(library)
    if platform.system() == "Darwin":
        return find_library(library)
    if platform.system() == "Windows":
        searched = os.environ.get("WEASYPRINT_DLL_DIRECTORIES", _DLL_DIRECTORIES).split(";")
        folder = next(filter(_holds_pango, map(Path, searched)), None)
        return str(folder / name) if folder else None
    # Only the loader knows where it searches. It names the file that it misses.
    absent = rf"{re.escape(name)}: (cannot open shared object file: )?No such file"
    return None if re.search(absent, _loader_reason(name)) else name


def _is_found() -> bool:
    return all(map(_locate, _LIBRARIES))


def _load_failure() -> str:
    """Say why the Pango that was found does not load, if it does not."""
    files = filter(None, map(_locate, _LIBRARIES))
    return next(filter(None, map(_loader_reason, files)), "")


def _loader_reason(file: str) -> str:
    try:
        ctypes.CDLL(file)
    except OSError as error:
        return str(error)
    return ""


def _how_to_install() -> str:
    if platform.system() == "Darwin":
        return "Install it with Homebrew, from brew.sh: brew install pango"
    if platform.system() == "Windows":
        return (
            f"Install MSYS2 from msys2.org, and in its UCRT64 shell run: {_PACMAN}\n"
            "If you have done that, name the ucrt64\\bin folder of your MSYS2, such as:\n"
            + _setting(r"C:\msys64\ucrt64\bin")
        )
    for manager in ("apt-get", "dnf"):
        if shutil.which(manager):
            return f"Install it with: sudo {manager} install {' '.join(PACKAGES[manager])}"
    return "Install it with your system's package manager, where it is usually called pango."


def _not_searched(folder: Path) -> str:
    return (
        f"is installed in {folder}, where Python does not look.\n"
        "Run this, and then try again in the same window:\n" + _setting(str(folder))
    )


def _setting(folder: str) -> str:
    if platform.system() == "Windows":
        quoted = folder.replace("'", "''")
        return (
            f"  PowerShell: $env:WEASYPRINT_DLL_DIRECTORIES = '{quoted}'\n"
            f'  cmd:        set "WEASYPRINT_DLL_DIRECTORIES={folder}"'
        )
    variable = "DYLD_FALLBACK_LIBRARY_PATH" if platform.system() == "Darwin" else "LD_LIBRARY_PATH"
    return f"  export {variable}={shlex.quote(folder)}"


def _unloadable(reason: str) -> str:
    if re.search("architecture|ELF class|WinError 193", reason):
        step = (
            "This Python and this Pango are built for different processors. "
            "Install a Python from the same place as Pango, and use that."
        )
    else:
        step = "Reinstall Pango, and any other library that the reason names."
    return f"is installed but cannot be loaded.\nThe reason: {' '.join(reason.split())}\n{step}"
