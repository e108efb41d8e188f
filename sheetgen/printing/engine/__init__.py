"""The only code that touches WeasyPrint. It is imported late: it is slow, and needs Pango."""

import contextlib
import io
import sys
from typing import TYPE_CHECKING

from sheetgen.printing.html import Composer
from sheetgen.problems import Place

if TYPE_CHECKING:
    from sheetgen.printing.engine.press import Press

_INSTALL = {
    "darwin": "Install it with Homebrew: brew install pango",
    "win32": (
        "Install MSYS2 from msys2.org, and in its UCRT64 shell run: "
        "pacman -S mingw-w64-ucrt-x86_64-pango"
    ),
    "linux": (
        "Install it with: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 "
        "(on Fedora: sudo dnf install pango)"
    ),
}


def pango_advice(platform: str) -> str:
    return (
        "making a PDF needs the Pango library, which was not found.\n"
        f"{_INSTALL.get(platform, _INSTALL['linux'])}\n"
        "Or add --format html, and print that file from your browser."
    )


def open_press(composer: Composer) -> "Press":
    try:
        # WeasyPrint prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            from sheetgen.printing.engine.press import Press
    except OSError:
        raise Place().refusal(pango_advice(sys.platform)) from None
    return Press(composer)
