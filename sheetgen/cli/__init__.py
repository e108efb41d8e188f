"""The command line: arguments, messages and exit status, over the same code as the API."""

import gc
import io
import signal
import sys

from sheetgen.core.memory import reduce_garbage_collection


def run() -> None:
    """The installed command. What it sets up belongs to a whole process, so not to `main`."""
    reduce_garbage_collection()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a name must not stop it from being printed.
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="backslashreplace")
    try:
        from sheetgen.cli.commands import main

        main(prog_name="sheetgen")
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # Spares a last, slow collection.
