"""Build again and again, and render only what has changed since the last time."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sheetgen.building.build import Build, Outcome
from sheetgen.building.pipeline import RenderCache
from sheetgen.core.files.finding import find_files
from sheetgen.core.files.signatures import Signatures, signatures_of
from sheetgen.core.problems import Report
from sheetgen.documents.loading import load_paths


class Rebuilder:
    def __init__(self, paths: Sequence[Path], build: Build) -> None:
        self._paths = paths
        self._build = build
        self._read: set[Path] = set()
        self._inputs: Signatures = {}
        self._styles: Signatures = {}
        self._cache: RenderCache = {}

    def has_changes(self) -> bool:
        return self._inputs_now() != self._inputs

    def build(self) -> tuple[Outcome, Report]:
        # Noted before reading, so that a save in the meantime counts as a change.
        before = self._inputs_now()
        styles = self._build.options.pages.users_files()
        if styles != self._styles:
            self._styles = styles
            self._cache = {}
        report = Report(self._build.report.strict)
        build = replace(self._build, report=report, cache=self._cache)
        outcome = Outcome({})
        with report.catching():
            loaded = load_paths(self._paths, report, build.options.reading)
            self._read = report.inputs
            self._inputs = {path: before.get(path, now) for path, now in self._inputs_now().items()}
            booklets = build.plan(loaded)
            outcome = build.write(booklets)
        if outcome.written:
            in_use = {job for booklet in booklets.values() for job in booklet.jobs}
            self._cache = {job: result for job, result in self._cache.items() if job in in_use}
        return outcome, report

    def _inputs_now(self) -> Signatures:
        files = find_files(self._paths, Report())
        styles = self._build.options.pages.users_files()
        return signatures_of([*self._paths, *files, *self._read, *styles])
