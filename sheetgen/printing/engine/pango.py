"""Help WeasyPrint to find the Pango library, and say what to do when it does not load.

Standard library only: tools/bootstrap.py loads this file before sheetgen is installed.
"""

import os
import platform
from ctypes.util import find_library

_FOLDERS_ON_MACOS = "/opt/homebrew/lib:/opt/local/lib:/usr/local/lib:/usr/lib"
_HOW_TO_INSTALL = {
    "Darwin": "Install it with Homebrew, from brew.sh: brew install pango",
    "Windows": (
        "Install MSYS2 from msys2.org into C:\\msys64, and in its UCRT64 shell run: "
        "pacman -S mingw-w64-ucrt-x86_64-pango"
    ),
}
_ON_LINUX = (
    "Install it with: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 "
    "(on Fedora: sudo dnf install pango)"
)


def prepare() -> None:
    """Add the folders of Homebrew and MacPorts. Call this before importing WeasyPrint.

    On Windows, WeasyPrint itself looks in MSYS2's usual folders.
    """
    if platform.system() == "Darwin" and not find_library("pango-1.0"):
        # Too late for the loader, but cffi falls back on find_library, which reads it each time.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", _FOLDERS_ON_MACOS)


def diagnosis(error: OSError) -> str:
    """Give the loader's own error, and the way to install Pango on this system."""
    install = _HOW_TO_INSTALL.get(platform.system(), _ON_LINUX)
    return f"making a PDF needs the Pango library, which did not load: {error}\n{install}"
