"""Builds dist/sheetgen/ and its archive with PyInstaller, for the system that this runs on."""

import ast
import importlib
import os
import platform
import plistlib
import re
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

import psutil
import PyInstaller.__main__
from licenses import write_licenses

import sheetgen
from sheetgen.printing import fonts
from sheetgen.printing.engine import pango

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
DIST, WORK = ROOT / "dist", ROOT / "build/app"
# The libraries ask for these only where they are installed, as they are for our tests.
UNUSED = (
    "readline",
    "tkinter",
    "numpy",
    "setuptools",
    "pkg_resources",
    "babel",
    "cryptography",
    "pytest",
    "_pytest",
)
# macOS refuses a downloaded folder's libraries one by one, but allows a bundle as one thing.
AS_A_BUNDLE = ("--windowed", "--argv-emulation", "--osx-bundle-identifier=org.rollbard.sheetgen")
LIBRARIES = (
    "gobject-2.0",
    "pango-1.0",
    "pangoft2-1.0",
    "fontconfig",
    "harfbuzz",
    "harfbuzz-subset",
)


def data_files() -> list[tuple[Path, Path]]:
    """Each comes with its folder in the app."""
    own = (path for path in (ROOT / "sheetgen").rglob("*.*") if path.suffix not in (".py", ".pyc"))
    found = [(path, path.parent.relative_to(ROOT)) for path in own]
    found += [(ROOT / name, Path("sheetgen", name)) for name in ("templates", "characters")]
    found += [(path, Path(*path.parts[-3:-1])) for path in map(fonts.font_path, fonts.FACES)]
    return [*found, (HERE / "fonts.conf", Path())]


def libraries() -> list[Path]:
    """WeasyPrint opens these by name, where PyInstaller cannot see it. It finds what they need."""
    pango.prepare()
    importlib.import_module("weasyprint")
    if sys.platform == "darwin":  # It does not tell what a process has loaded.
        # Each goes in with the link that names it, or else it would be loaded twice.
        links = [Path(found) for name in LIBRARIES if (found := find_library(name))]
        return [x.resolve().with_name(name) for x in links for name in {x.name, x.resolve().name}]
    loaded = (Path(each.path) for each in psutil.Process().memory_maps())
    named = re.compile(rf"lib({'|'.join(LIBRARIES)})(\.so\.\d+|-\d\.dll)")
    return [path.with_name(found[0]) for path in loaded if (found := named.match(path.name))]


def build() -> Path:
    binaries = libraries()
    # On Windows, PyInstaller looks for what those need on the PATH.
    os.environ["PATH"] += os.pathsep + str(binaries[0].parent)
    PyInstaller.__main__.run(
        [
            str(HERE / "start.py"),
            *("--name=sheetgen", "--noconfirm", "--clean", "--log-level=WARN"),
            *(f"--distpath={DIST}", f"--workpath={WORK}", f"--specpath={WORK}", f"--paths={ROOT}"),
            *(AS_A_BUNDLE if sys.platform == "darwin" else ()),
            *(f"--add-data={path}{os.pathsep}{folder}" for path, folder in data_files()),
            *(f"--add-binary={path}{os.pathsep}." for path in binaries),
            *(f"--hidden-import=font_source_{name}_pro" for name in ("sans", "serif")),
            *(f"--exclude-module={name}" for name in UNUSED),
        ]
    )
    if sys.platform == "darwin":
        finish_the_bundle()
    write_licenses(sources(), DIST / "sheetgen/licenses")
    shutil.copy(HERE / "README.txt", DIST / "sheetgen")
    system = f"{platform.system()}-{platform.machine()}".lower().replace("darwin", "macos")
    name = DIST / f"sheetgen-{sheetgen.__version__}-{system}"
    # A zip would lose the links and the permission to run.
    return Path(shutil.make_archive(name, "zip" if os.name == "nt" else "gztar", DIST, "sheetgen"))


def finish_the_bundle() -> None:
    """Say what it needs and what may be dropped on it, and put it in place of the plain folder."""
    shutil.rmtree(DIST / "sheetgen")
    (DIST / "sheetgen").mkdir()
    bundle = (DIST / "sheetgen.app").rename(DIST / "sheetgen/sheetgen.app")
    about = bundle / "Contents/Info.plist"
    dropped = {"CFBundleTypeRole": "Editor", "LSHandlerRank": "None"}
    keys = {
        "CFBundleShortVersionString": sheetgen.__version__,
        # Homebrew's libraries are built for the system that they are installed on.
        "LSMinimumSystemVersion": platform.mac_ver()[0].partition(".")[0] + ".0",
        "LSUIElement": True,  # Its window is the browser's, so it has no place in the Dock.
        "CFBundleDocumentTypes": [dropped | {"LSItemContentTypes": ["public.item"]}],
    }
    about.write_bytes(plistlib.dumps(plistlib.loads(about.read_bytes()) | keys))
    # That has broken PyInstaller's signature. This one, like it, names nobody.
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", bundle], check=True)


def sources() -> set[Path]:
    """These are the files that PyInstaller took, as it has listed them."""
    tables = ((WORK / f"sheetgen/{name}-00.toc").read_text("utf-8") for name in ("COLLECT", "PYZ"))
    entries = (entry for table in tables for entry in ast.literal_eval(table)[-1])
    return {Path(source) for _, source, _ in entries if source and Path(source).is_absolute()}


if __name__ == "__main__":
    archive = build()
    unpacked = sum(path.lstat().st_size for path in (DIST / "sheetgen").rglob("*"))
    print(f"{archive}: {archive.stat().st_size / 2**20:.0f} MB, {unpacked / 2**20:.0f} MB unpacked")
