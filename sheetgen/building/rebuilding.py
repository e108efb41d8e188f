"""This builds again and again, and renders only what has changed since the last time."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sheetgen.building.booklets import Booklet
from sheetgen.building.build import Build, Outcome, is_one_file
from sheetgen.building.pipeline import RenderCache
from sheetgen.building.plan import by_file
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.documents.loading import Loaded, load_paths
from sheetgen.reading.finding import find_files
from sheetgen.reading.versions import Version, versions_of


class Rebuilder:
    def __init__(self, paths: Sequence[Path], build: Build) -> None:
        self._paths = paths
        self._build = build
        self._read: set[Path] = set()
        self._inputs: dict[Path, Version] = {}
        self._styles: dict[Path, Version] = {}
        self._written: dict[str, Booklet] = {}
        self._outputs: dict[str, list[Path]] = {}
        self._cache: RenderCache = {}

    def folders(self) -> set[Path]:
        """Folders are watched, and not files, since an editor may save by replacing the file."""
        parents = [path.absolute().parent for path in (*self._inputs, *self._styles)]
        return set(filter(os.path.isdir, (*parents, *self._paths, Path())))

    def has_changes(self) -> bool:
        return self._input_versions() != self._inputs or self._style_versions() != self._styles

    def build(self) -> tuple[Outcome, Report]:
        """Write the files that are out of date."""
        self._forget_if_restyled()
        report = Report(self._build.report.strict)
        build = replace(self._build, report=report, cache=self._cache)
        try:
            booklets = build.plan(self._load(report))
            stale = self._stale(booklets)
            outcome = build.write(stale)
        except SheetgenError as error:
            report.extend(error.problems)
            return Outcome({}), report
        if not build.is_stopped:
            failed = stale if outcome.failed else {}
            self._written = {stem: each for stem, each in booklets.items() if stem not in failed}
            self._note_outputs(stale, outcome)
            in_use = {job for booklet in booklets.values() for job in booklet.jobs}
            self._cache = {job: result for job, result in self._cache.items() if job in in_use}
        return outcome, report

    def _note_outputs(self, booklets: dict[str, Booklet], outcome: Outcome) -> None:
        stems = {id(booklet): stem for stem, booklet in booklets.items()}
        self._outputs.update({stem: [] for stem in booklets})
        for path, file in outcome.written.items():
            for booklet in file.booklets:
                self._outputs[stems[id(booklet)]].append(path)

    def _forget_if_restyled(self) -> None:
        styles = self._style_versions()
        if styles != self._styles:
            self._styles = styles
            self._written = {}
            self._cache = {}

    def _load(self, report: Report) -> list[Loaded]:
        # Noted before reading, so that a save in the meantime counts as a change.
        before = self._input_versions()
        loaded = load_paths(self._paths, report, self._build.options.reading)
        self._read = report.inputs
        after = self._input_versions()
        self._inputs = {path: before.get(path, version) for path, version in after.items()}
        return loaded

    def _stale(self, booklets: dict[str, Booklet]) -> dict[str, Booklet]:
        still_there = {
            stem: booklet
            for stem, booklet in self._written.items()
            if all(map(os.path.exists, self._outputs[stem]))
        }
        if is_one_file(self._build.output):
            is_the_same = list(booklets.items()) == list(still_there.items())
            return {} if is_the_same else booklets
        stale: dict[str, Booklet] = {}
        for inside in by_file(booklets).values():
            if any(still_there.get(stem) != each for stem, each in inside.items()):
                stale |= inside
        return stale

    def _input_versions(self) -> dict[Path, Version]:
        files = find_files(self._paths, Report())
        return versions_of([*self._paths, *files, *self._read])

    def _style_versions(self) -> dict[Path, Version]:
        return self._build.options.pages.users_files()
