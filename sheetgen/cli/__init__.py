"""Add arguments, messages and an exit status to the same code as the API."""

import gc
import io
import sys

from sheetgen.core.interrupts import stop_like_ctrl_c
from sheetgen.core.memory import reduce_garbage_collection
from sheetgen.core.problems import reason_for


def run() -> None:
    """Run the installed command, after setting up what belongs to a whole process."""
    reduce_garbage_collection()
    stop_like_ctrl_c()
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a name must not stop it from being printed.
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="backslashreplace")
    try:
        from sheetgen.cli.commands import main

        main(prog_name="sheetgen")
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:  # Such as a full disk behind standard output.
        sys.exit(f"sheetgen: error: {reason_for(error)}")
    finally:
        gc.freeze()  # Spares a last, slow collection.
