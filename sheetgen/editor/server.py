"""Start the editor: its folder, its port and its browser."""

import _thread
import logging
import os
import signal
import socket
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from waitress.server import create_server

from sheetgen.core.files.finding import find_files
from sheetgen.core.problems import Place, Report, SheetgenError, reason_for
from sheetgen.editor.app import MOST_BYTES, create_app
from sheetgen.editor.guard import Guard
from sheetgen.editor.routes.state import Editor

_LOOPBACK = "127.0.0.1"
# Above the ports that browsers refuse, and below those that the system hands out.
_USUAL_PORTS = range(20_000, 32_000)


def serve(
    path: Path, port: int | None, *, browse: Callable[[str], object], tell: Callable[[str], None]
) -> None:
    """Run until Ctrl-C or Quit. `tell` and `browse` get an address once the editor answers."""
    first_file = _enter(path)
    listener = _listen(port)
    guard = Guard(listener.getsockname()[1])
    tell(guard.address)

    def open_browser() -> None:
        # A browser that runs in the terminal would never return.
        threading.Thread(target=browse, args=[guard.address_for_a_browser()], daemon=True).start()

    def stop() -> None:
        # The answer to the browser goes out first.
        threading.Timer(0.2, _thread.interrupt_main, [signal.SIGTERM]).start()

    # Requests that wait their turn for the engine are no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    editor = Editor(first_file, open_browser, stop)
    app = create_app(guard, editor)
    server = create_server(app, sockets=[listener], threads=8, max_request_body_size=2 * MOST_BYTES)
    open_browser()
    server.run()
    for run in editor.runs.values():
        run.stop()


def _enter(path: Path) -> str | None:
    """Work in the folder, which also keeps the search for pictures inside it."""
    report = Report()
    if not os.path.isdir(path) and not find_files([path], report):  # noqa: PTH112 (it does not raise)
        raise SheetgenError(report.problems)
    path = path.resolve()
    try:
        os.chdir(path if path.is_dir() else path.parent)
    except OSError as error:
        raise Place(path).fatal(f"cannot open this folder: {reason_for(error)}") from None
    return None if path.is_dir() else path.name


def _listen(port: int | None) -> socket.socket:
    if port is None:
        # A browser keeps unsaved work by the address, so a folder gets the same port if it can.
        usual = _USUAL_PORTS[zlib.crc32(os.fsencode(Path.cwd())) % len(_USUAL_PORTS)]
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, usual))
    try:
        return socket.create_server((_LOOPBACK, port or 0))
    except OSError as error:
        reason = reason_for(error).partition(" (")[0]  # The rest repeats the address.
        raise Place().fatal(f"cannot use port {port}: {reason}; leave out --port") from None
