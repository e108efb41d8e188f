"""Write files whole or not at all."""

import errno
import os
import secrets
import shutil
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

from sheetgen.core.hints import Hint
from sheetgen.core.interrupts import uninterrupted
from sheetgen.core.problems import Place, Report, SheetgenError, reason_for

Files = Mapping[Path, bytes | None]  # None stands for a file that is not there.

NewFiles = dict[Path, bytes]
_ELSEWHERE = Hint("other output")
_CHANGED = "this file was changed somewhere else, so nothing was written; try again"


class ChangedMeanwhile(SheetgenError):
    """A file is no longer what was read, so writing it would lose someone's work."""


class Staging:
    """Holds files under hidden names until `commit`. Leaving without it deletes them."""

    def __init__(self, inputs: Iterable[Path] = (), prefix: str = ".sheetgen-") -> None:
        self._prefix = prefix
        # By identity, since a link or another letter case is a second name for the same file.
        self._inputs = set(map(_identity, inputs)) - {None}
        self._waiting: dict[Path, Path] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        with uninterrupted():
            for temporary in self._waiting.values():
                with suppress(OSError):
                    temporary.unlink()

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        """Open the file that will become `path`."""
        if _identity(path) in self._inputs:
            raise Place(path).fatal(
                "this file is one of the inputs, and the output would replace it, so nothing was "
                "written; rename this file",
                _ELSEWHERE,
            )
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            temporary = path.with_name(self._prefix + secrets.token_hex(6))
            self._waiting[path] = temporary
            with temporary.open("xb") as file:
                yield file
        except OSError as error:
            raise cannot_write(path, error) from None

    def write(self, path: Path, data: bytes) -> Path:
        with self.open(path) as file:
            file.write(data)
        return path

    def commit(self, report: Report) -> list[Path]:
        """Put the files in place, and return them. One that is locked does not stop the others."""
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
        return written


def _identity(path: Path) -> tuple[int, int] | str | None:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    # Some network drives number no file.
    return (found.st_dev, found.st_ino) if found.st_ino else os.path.normcase(path.resolve())


def write_new(files: Files) -> None:
    """Write all of the files, or none if any is there already."""
    there = [path for path in files if os.path.lexists(path)]
    if there:
        others = f" (so do {len(there) - 1:,} more)" if len(there) > 1 else ""
        raise Place(there[0]).fatal(
            f"this file exists already{others}, and sheetgen never overwrites a character",
            _ELSEWHERE,
        )
    write_together(dict.fromkeys(files), files)


def write_together(old: Files, new: Files, prefix: str = ".sheetgen-") -> None:
    """Change all of a user's files or none, and only if each is still as in `old`."""
    failures = Report()
    with Staging(prefix=prefix) as staging:
        for path, data in new.items():
            if data is not None:
                _stage_a_users_file(staging, path, data)
        with uninterrupted():
            # At the last moment, since writing takes long enough for another program to save.
            for path in new:
                if bytes_at(path) != old[path]:
                    changed = Place(path).problem("error", _CHANGED)
                    raise ChangedMeanwhile([changed])
            staging.commit(failures)
            for path, data in new.items():
                if data is None and not failures.errors:
                    try:
                        path.unlink()
                    except OSError as error:
                        failures.extend(cannot_write(path, error, replacing=True).problems)
            if failures.errors:
                # `old` may also have files that were only read, and have been saved since.
                for path in new:
                    _put_back(path, old[path])
                raise SheetgenError(failures.problems)


def bytes_at(path: Path) -> bytes | None:
    return path.read_bytes() if os.path.isfile(path) else None  # noqa: PTH113 (it does not raise)


def _stage_a_users_file(staging: Staging, path: Path, data: bytes) -> None:
    """Flush it to the disk, with the permissions that it had. A link is written through."""
    real = path.resolve() if path.is_symlink() else path
    with staging.open(real) as file:
        if real.exists():
            if not real.stat().st_mode & stat.S_IWUSR:
                raise Place(path).fatal("this file is read-only, so nothing was written")
            shutil.copymode(real, file.name)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _put_back(path: Path, data: bytes | None) -> None:
    if bytes_at(path) == data:
        return
    if data is None:
        path.unlink()
    else:
        path.write_bytes(data)


def cannot_write(path: Path, error: OSError, *, replacing: bool = False) -> SheetgenError:
    """Make the error for a failed write, which says how to fix its cause."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        why = "the disk is full; free some space"
    elif isinstance(error, FileExistsError | NotADirectoryError):
        why = "a file is in the way of its folder"
    elif isinstance(error, IsADirectoryError):
        why = "a folder has that name"
    elif replacing and (isinstance(error, PermissionError) or error.errno == errno.EBUSY):
        why = "it is locked or read-only; close it in other programs and try again"
    else:
        why = reason_for(error)
    return Place(path).fatal(f"cannot write this file: {why}", _ELSEWHERE)
