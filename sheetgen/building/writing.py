"""This writes files whole or not at all."""

import errno
import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from sheetgen.core.hints import Hint
from sheetgen.core.interrupts import uninterrupted
from sheetgen.core.problems import Place, Report, SheetgenError, reason_for

_ELSEWHERE = Hint("other output")


class Staging:
    """Files wait under hidden names until `commit`. Leaving without it leaves no trace."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        # By identity, since a link or another letter case is a second name for the same file.
        self._inputs = set(map(_identity, inputs)) - {None}
        self._waiting: dict[Path, Path] = {}
        self._made_folders: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        with uninterrupted():
            for temporary in self._waiting.values():
                with suppress(OSError):
                    temporary.unlink()
            for folder in self._made_folders:
                with suppress(OSError):
                    folder.rmdir()  # Fails, as it should, on one that has files in it.

    def is_an_input(self, path: Path) -> bool:
        return _identity(path) in self._inputs

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        """Open the file that will become `path`."""
        if self.is_an_input(path):
            raise Place(str(path)).fatal(
                "this file is one of the inputs, and the output would replace it, so nothing was "
                "written; rename this file",
                _ELSEWHERE,
            )
        try:
            self._made_folders += [folder for folder in path.parents if not folder.exists()]
            path.parent.mkdir(parents=True, exist_ok=True)
            temporary = self._waiting[path] = path.with_name(f".sheetgen-{secrets.token_hex(6)}")
            with temporary.open("xb") as file:
                yield file
        except OSError as error:
            raise cannot_write(path, error) from None

    def write(self, path: Path, data: bytes) -> Path:
        with self.open(path) as file:
            file.write(data)
        return path

    def commit(self, report: Report) -> list[Path]:
        """Return the files that are now in place. One that is locked does not stop the others."""
        written = []
        with uninterrupted():
            for path, temporary in list(self._waiting.items()):
                try:
                    temporary.replace(path)
                except OSError as error:
                    report.extend(cannot_write(path, error, replacing=True).problems)
                else:
                    written.append(path)
                    del self._waiting[path]
                    report.has_written = True
        return written


def _identity(path: Path) -> tuple[int, int] | str | None:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    # Some network drives number no file.
    return (found.st_dev, found.st_ino) if found.st_ino else os.path.normcase(path.resolve())


def write_new(files: dict[Path, bytes], report: Report) -> list[Path]:
    """Write all of the files, or none if any is there already."""
    there = [path for path in files if os.path.lexists(path)]
    if there:
        others = f" (so do {len(there) - 1:,} more)" if len(there) > 1 else ""
        raise Place(str(there[0])).fatal(
            f"this file exists already{others}, and sheetgen never overwrites a character",
            _ELSEWHERE,
        )
    with Staging() as staging:
        for path, data in files.items():
            staging.write(path, data)
        return staging.commit(report)


def write_together(files: dict[Path, bytes], report: Report) -> None:
    """Write all of the files, or else put back what was there. A link is written through."""
    real = {
        Path(os.path.realpath(path)) if path.is_symlink() else path: files[path] for path in files
    }
    before = {path: path.read_bytes() for path in real if os.path.isfile(path)}  # noqa: PTH113
    failures = Report()
    with Staging() as staging:
        for path, data in real.items():
            staging.write(path, data)
        with uninterrupted():
            written = staging.commit(failures)
            for path in written if failures.errors else ():
                if path in before:
                    path.write_bytes(before[path])
                else:
                    path.unlink()
    if failures.errors:
        raise SheetgenError(failures.problems)
    report.has_written = bool(written)


def cannot_write(path: Path, error: OSError, *, replacing: bool = False) -> SheetgenError:
    """Make the error for a failed write, which says how to fix its cause."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        why = "the disk is full; free some space"
    elif isinstance(error, FileExistsError | NotADirectoryError):
        why = "a file is in the way of its folder"
    elif isinstance(error, IsADirectoryError):
        why = "a folder has that name"
    elif replacing and (isinstance(error, PermissionError) or error.errno == errno.EBUSY):
        why = "it is locked or read-only; close it in your PDF viewer and try again"
    else:
        why = reason_for(error)
    return Place(str(path)).fatal(f"cannot write this file: {why}", _ELSEWHERE)
