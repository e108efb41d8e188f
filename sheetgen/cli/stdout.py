"""Standard output may be a full disk, a pipe that has closed, or not there at all."""

import io
import os
import sys
from typing import Any, TextIO

import click

from sheetgen.core.problems import Place, reason_for


class StdoutError(click.ClickException):
    """click shows this, and exits with 1."""

    def show(self, file: Any = None) -> None:
        fix = "any files were still written, so check where you sent it with > or |"
        message = f"cannot write to standard output: {self.message}; {fix}"
        click.echo(Place().problem("error", message), err=True)


class _GuardedStdout(io.TextIOBase):
    """It passes text on at once, so that a failure is not first met while Python shuts down."""

    encoding = "utf-8"  # Whatever the stream's own is, so that click does not wrap it anew.
    errors = "strict"

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        if not isinstance(text, str):  # click's way of asking whether a stream takes bytes.
            raise TypeError("write() argument must be str")
        if not text:
            return 0
        if self._stream is None:
            raise StdoutError("it is closed")
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            # What is still in its buffer would fail again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            raise StdoutError(reason_for(error)) from None
        return len(text)

    @property
    def buffer(self) -> Any:
        """Shell completion writes bytes."""
        return self._stream and self._stream.buffer

    def flush(self) -> None:
        if self._stream and not self._stream.closed:
            self._stream.flush()


def guard_stdout() -> None:
    """From now on, a failed write is an error message and no traceback."""
    sys.stdout = _GuardedStdout(sys.stdout)
