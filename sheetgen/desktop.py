"""Start the app: the editor with no arguments or only a path, and otherwise the command."""

import ctypes
import hashlib
import html
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

import platformdirs

from sheetgen import cli
from sheetgen.core.interrupts import stop_like_ctrl_c
from sheetgen.core.memory import reduce_garbage_collection

_PROBLEM_PAGE = "sheetgen could not start.html"
_SECONDS_TO_WAIT = 30
_BUNDLE = getattr(sys, "_MEIPASS", None)  # The app's own folder.
_IS_DETACHED = "SHEETGEN_IS_DETACHED"


def run() -> None:
    _leave_the_bundle_out_of_the_environment()
    multiprocessing.freeze_support()
    match sys.argv[1:]:
        case []:
            _open_editor(None)
        # A dropped file or folder comes with its whole path, and no command has a slash in it.
        case [dropped] if Path(dropped).name != dropped and Path(dropped).exists():
            _open_editor(Path(dropped))
        case _:
            cli.run()


def _open_editor(dropped: Path | None) -> None:
    """Run the editor. A failure is shown in the browser, since a double-click has no terminal."""
    if _BUNDLE and not os.environ.pop(_IS_DETACHED, ""):
        _start_again_detached()
        return
    reduce_garbage_collection()
    stop_like_ctrl_c()
    try:
        path = (dropped or platformdirs.user_documents_path() / "sheetgen").resolve()
        if not dropped:
            path.mkdir(parents=True, exist_ok=True)
        _edit(path)
    except KeyboardInterrupt:
        return
    except Exception as error:
        words = f"{error}. Drop another folder on sheetgen to try that one."
        print(words, file=sys.stderr)
        _open_browser(_leave_a_page(html.escape(words)).as_uri())
        sys.exit(1)


def _start_again_detached() -> None:
    """Let this process end, so that Windows closes its console, and macOS can start the next."""
    os.environ[_IS_DETACHED] = "1"
    subprocess.Popen(
        [sys.executable, *sys.argv[1:]],
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _edit(path: Path) -> None:
    """Serve a folder or a file's, or have the editor that already serves it open a tab.

    The first start holds a lock for its folder, and leaves its address beside that.
    """
    import urllib.request

    import filelock

    from sheetgen.editor.server import serve

    state = platformdirs.user_state_path("sheetgen", appauthor=False, ensure_exists=True)
    state.chmod(0o700)
    folder = path if path.is_dir() else path.parent
    address = state / hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
    lock = filelock.FileLock(address.with_suffix(".lock"), timeout=0)

    def tell(own: str) -> None:
        address.write_text(own)
        (platformdirs.user_documents_path() / _PROBLEM_PAGE).unlink(missing_ok=True)

    # The first may be starting, or stopping, just now.
    for _ in range(_SECONDS_TO_WAIT * 5):
        with suppress(filelock.Timeout), lock:
            address.unlink(missing_ok=True)
            return serve(path, None, browse=_browse, tell=tell)
        with suppress(OSError, ValueError):
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            direct.open(f"{address.read_text()}api/show", b"", timeout=5).close()
            return None
        time.sleep(0.2)
    raise TimeoutError("it is running already, and does not answer; restart your computer")


def _browse(address: str) -> None:
    if not _open_browser(address):
        print(f"No browser would open. Go to {address}", file=sys.stderr)
        _leave_a_page(f"No browser would open. Copy this address into one: <code>{address}</code>")


def _open_browser(address: str) -> bool:
    # On Windows the browser would inherit the bundle as its folder of libraries.
    _look_for_libraries_in(None)
    try:
        return webbrowser.open(address)
    finally:
        _look_for_libraries_in(_BUNDLE)


def _look_for_libraries_in(folder: str | None) -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(folder)


def _leave_a_page(markup: str) -> Path:
    """Write a page where the user's folder would be, to be found if no browser shows it."""
    page = f'<!DOCTYPE html><meta charset="utf-8"><h1>sheetgen could not start</h1><p>{markup}'
    try:
        path = platformdirs.user_documents_path() / _PROBLEM_PAGE
        path.touch(0o600)
    except OSError:
        path = Path(tempfile.mkdtemp(prefix="sheetgen-"), _PROBLEM_PAGE)
    path.write_text(page, "utf-8", errors="replace")
    return path


def _leave_the_bundle_out_of_the_environment() -> None:
    """Keep the browser from loading our libraries. Each worker then finds them for itself."""
    if _BUNDLE is None:
        return
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    if not Path("/etc/fonts/fonts.conf").exists():
        os.environ.setdefault("FONTCONFIG_FILE", str(Path(_BUNDLE, "fonts.conf")))
