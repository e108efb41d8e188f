"""Building again and again, printing only what has changed since the last time."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sheetgen.building.booklets import Booklet
from sheetgen.building.build import Outcome, Run, is_one_file, plan
from sheetgen.loading import load_paths
from sheetgen.printing.pieces import Piece, Printed
from sheetgen.problems import Report, SheetgenError
from sheetgen.reading.finding import find_files
from sheetgen.reading.versions import Version, versions_of


class Rebuilder:
    def __init__(self, paths: Sequence[Path], run: Run) -> None:
        self._paths, self._run = paths, run
        self._pictures: set[Path] = set()
        self._inputs: dict[Path, Version] = {}
        self._styles: dict[Path, Version] = {}
        self._written: dict[str, Booklet] = {}
        self._printed: dict[Piece, Printed] = {}

    def folders(self) -> set[Path]:
        """Folders rather than files, since an editor may save by replacing the file."""
        holders = (path.absolute().parent for path in (*self._inputs, *self._styles))
        return {path for path in (*holders, *self._paths, Path()) if os.path.isdir(path)}  # noqa: PTH112

    def has_changes(self) -> bool:
        return (self._input_versions(), self._run.options.look.users_files()) != (
            self._inputs,
            self._styles,
        )

    def build(self) -> tuple[Outcome, Report]:
        if (styles := self._run.options.look.users_files()) != self._styles:
            self._styles, self._written, self._printed = styles, {}, {}
        # Noted before reading, so that a save in the meantime counts as a change.
        before, report = self._input_versions(), Report(self._run.report.strict)
        found = load_paths(self._paths, report)
        self._pictures = report.pictures
        self._inputs = {path: before.get(path, now) for path, now in self._input_versions().items()}
        booklets = plan(found, self._run.options)
        run = replace(self._run, report=report, kept=self._printed)
        try:
            outcome = run.write(self._stale(booklets))
        except SheetgenError as error:
            report.extend(error.problems)
            return Outcome({}), report
        if not run.is_stopped:
            failed = self._stale(booklets).keys() if outcome.failed else ()
            self._written = {stem: each for stem, each in booklets.items() if stem not in failed}
            pieces = {piece for booklet in booklets.values() for piece in booklet.pieces}
            self._printed = {p: done for p, done in self._printed.items() if p in pieces}
        return outcome, report

    def _stale(self, booklets: dict[str, Booklet]) -> dict[str, Booklet]:
        if is_one_file(self._run.output):
            return {} if list(booklets.items()) == list(self._written.items()) else booklets
        return {stem: each for stem, each in booklets.items() if self._written.get(stem) != each}

    def _input_versions(self) -> dict[Path, Version]:
        return versions_of([*self._paths, *find_files(self._paths, Report()), *self._pictures])
