"""This is the loop of `build --watch`, which waits for a save."""

import time
from collections.abc import Sequence
from pathlib import Path

from watchfiles import watch

from sheetgen.building.build import Build
from sheetgen.building.rebuilding import Rebuilder
from sheetgen.cli.messages import say, tell_outcome, tell_problems

# Long enough for an editor to finish writing and renaming, short enough not to be felt.
_SETTLE_MS = 30
# Also catches what events miss: a save during the first build, a network drive, a new folder.
_LOOK_AGAIN_MS = 500


def keep_building(paths: Sequence[Path], build: Build) -> None:
    rebuilder = Rebuilder(paths, build)
    try:
        _build(rebuilder)
        say("Watching for changes. Press Ctrl-C to stop.")
        while True:
            try:
                _watch_folders(rebuilder)
            except OSError:  # A folder went away, or the system has no watches left.
                time.sleep(_LOOK_AGAIN_MS / 1000)
                if rebuilder.has_changes():
                    _build(rebuilder)
    except KeyboardInterrupt:
        say("\nStopped watching.")


def _watch_folders(rebuilder: Rebuilder) -> None:
    """Return when there are other folders to watch."""
    folders = rebuilder.folders()
    saves = watch(
        *folders,
        watch_filter=None,
        step=_SETTLE_MS,
        rust_timeout=_LOOK_AGAIN_MS,
        yield_on_timeout=True,
        recursive=False,
        ignore_permission_denied=True,
    )
    for _ in saves:
        if rebuilder.has_changes():
            _build(rebuilder)
        if rebuilder.folders() != folders:
            return


def _build(rebuilder: Rebuilder) -> None:
    outcome, report = rebuilder.build()
    if outcome.written:
        tell_outcome(outcome, report)
    else:
        tell_problems(report)
        say("The last good output stays as it was." if report.errors else "Nothing has changed.")
