"""Writing files whole or not at all."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from sheetgen.core.problems import Place, Report, SheetgenError, reason_for


class Staging:
    """Files wait under hidden names until `commit`. Leaving without it leaves no trace."""

    def __init__(self) -> None:
        self._waiting: dict[Path, Path] = {}
        self._made_folders: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        for temporary in self._waiting.values():
            with suppress(OSError):
                temporary.unlink()
        for folder in self._made_folders:
            with suppress(OSError):
                folder.rmdir()  # Fails, as it should, on one that has files in it.

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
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
        """The files that are now in place. One that is locked does not stop the others."""
        written = []
        for path, temporary in list(self._waiting.items()):
            try:
                temporary.replace(path)
            except OSError as error:
                report.extend(cannot_write(path, error, replacing=True).problems)
            else:
                written.append(path)
                del self._waiting[path]
        return written


def write_new(files: dict[Path, bytes], report: Report) -> list[Path]:
    """Write all of the files, or none if any is there already."""
    there = [path for path in files if os.path.lexists(path)]
    if there:
        others = f" (so do {len(there) - 1:,} more)" if len(there) > 1 else ""
        raise Place(str(there[0])).fatal(
            f"this file exists already{others}, and sheetgen never overwrites a character; "
            "choose another place with -o"
        )
    with Staging() as staging:
        for path, data in files.items():
            staging.write(path, data)
        return staging.commit(report)


def cannot_write(path: Path, error: OSError, *, replacing: bool = False) -> SheetgenError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        why = "the disk is full; free some space, or choose another place with -o"
    elif isinstance(error, FileExistsError | NotADirectoryError):
        why = "a file is in the way of its folder; choose another place with -o"
    elif isinstance(error, IsADirectoryError):
        why = "a folder has that name; choose another place with -o"
    elif replacing and (isinstance(error, PermissionError) or error.errno == errno.EBUSY):
        why = "it is locked or read-only; close it in your PDF viewer and try again"
    else:
        why = f"{reason_for(error)}; choose another place with -o"
    return Place(str(path)).fatal(f"cannot write this file: {why}")
