"""The app starts here. With no arguments, or only a folder, it opens the editor."""

import hashlib
import html
import multiprocessing
import os
import sys
import tempfile
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from sheetgen import cli
from sheetgen.core.interrupts import stop_like_ctrl_c
from sheetgen.core.memory import reduce_garbage_collection
from sheetgen.core.problems import SheetgenError, reason_for

_PROBLEM_PAGE = "sheetgen could not start.html"
_SECONDS_TO_WAIT = 30


def run() -> None:
    _leave_the_bundle_out_of_the_environment()
    multiprocessing.freeze_support()
    match sys.argv[1:]:
        case []:
            start(None)
        # A dropped folder comes with its whole path, and no command has a slash in it.
        case [dropped] if Path(dropped).name != dropped and Path(dropped).is_dir():
            start(Path(dropped))
        case _:
            cli.run()


def start(dropped: Path | None) -> None:
    """Whoever double-clicks has no terminal, so any failure is shown in the browser."""
    reduce_garbage_collection()
    stop_like_ctrl_c()
    try:
        folder = (dropped or _documents() / "sheetgen").resolve()
        folder.mkdir(parents=True, exist_ok=True)
        _edit(folder)
    except KeyboardInterrupt:
        return
    except Exception as error:
        print(words := _explained(error), file=sys.stderr)
        webbrowser.open(_leave_a_page(html.escape(words)).as_uri())
        sys.exit(1)


def _edit(folder: Path) -> None:
    """The first start holds a lock for its folder, and leaves its address beside that."""
    import urllib.request

    import filelock
    import platformdirs

    from sheetgen.editor.server import serve

    state = platformdirs.user_state_path("sheetgen", appauthor=False, ensure_exists=True)
    state.chmod(0o700)
    address = state / hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
    lock = filelock.FileLock(address.with_suffix(".lock"), timeout=0)

    def tell(own: str) -> None:
        address.write_text(own)
        (_documents() / _PROBLEM_PAGE).unlink(missing_ok=True)

    # The first may be starting, or stopping, just now.
    for _ in range(_SECONDS_TO_WAIT * 5):
        with suppress(filelock.Timeout), lock:
            address.unlink(missing_ok=True)
            return serve(folder, None, browse=_browse, tell=tell)
        with suppress(OSError, ValueError):
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            direct.open(f"{address.read_text()}api/show", b"", timeout=5).close()
            return None
        time.sleep(0.2)
    raise TimeoutError("it is running already, and does not answer; restart your computer")


def _browse(address: str) -> None:
    if not webbrowser.open(address):
        print(f"No browser would open. Go to {address}", file=sys.stderr)
        _leave_a_page(f"No browser would open. Copy this address into one: <code>{address}</code>")


def _documents() -> Path:
    import platformdirs

    return platformdirs.user_documents_path()


def _explained(error: Exception) -> str:
    if isinstance(error, SheetgenError):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        fix = "Drop another folder on sheetgen to use that one."
        return f"sheetgen cannot use {error.filename}: {reason_for(error)}. {fix}"
    return f"sheetgen stopped: {error} ({type(error).__name__})."


def _leave_a_page(markup: str) -> Path:
    """It goes where the user's folder would be, for when no browser shows it."""
    page = f'<!DOCTYPE html><meta charset="utf-8"><h1>sheetgen could not start</h1><p>{markup}'
    try:
        path = _documents() / _PROBLEM_PAGE
        path.touch(0o600)
    except OSError:
        path = Path(tempfile.mkdtemp(prefix="sheetgen-"), _PROBLEM_PAGE)
    path.write_text(page, "utf-8", errors="replace")
    return path


def _leave_the_bundle_out_of_the_environment() -> None:
    """The browser must not load our libraries. Each worker then has to find them for itself."""
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle is None:
        return
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    if not Path("/etc/fonts/fonts.conf").exists():
        os.environ.setdefault("FONTCONFIG_FILE", str(Path(bundle, "fonts.conf")))
