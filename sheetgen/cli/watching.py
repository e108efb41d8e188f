"""Run the loop of `build --watch`, which waits for a save."""

from collections.abc import Sequence
from pathlib import Path

from watchfiles import watch

from sheetgen.building.build import Build
from sheetgen.building.rebuilding import Rebuilder
from sheetgen.cli.messages import say, tell_outcome, tell_problems

# Long enough for an editor to finish writing and renaming, short enough not to be felt.
_SETTLE_MS = 30
# This catches what events miss: a sub-folder, a picture elsewhere, a network drive.
_LOOK_AGAIN_MS = 500


def keep_building(paths: Sequence[Path], build: Build) -> None:
    rebuilder = Rebuilder(paths, build)
    # A file's folder is watched, since an editor may save by replacing the file.
    folders = filter(Path.is_dir, {*paths, *(path.parent for path in paths), Path()})
    try:
        _build(rebuilder)
        say("Watching for changes. Press Ctrl-C to stop.")
        for _ in watch(
            *folders,
            watch_filter=None,
            step=_SETTLE_MS,
            rust_timeout=_LOOK_AGAIN_MS,
            yield_on_timeout=True,
            recursive=False,
            ignore_permission_denied=True,
        ):
            if rebuilder.has_changes():
                _build(rebuilder)
    except KeyboardInterrupt:
        say("\nStopped watching.")


def _build(rebuilder: Rebuilder) -> None:
    outcome, report = rebuilder.build()
    if outcome.written:
        tell_outcome(outcome, report)
    else:
        tell_problems(report)
        say("The last good output stays as it was.")
