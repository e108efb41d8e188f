"""Tell the user how a command went: written paths on stdout, and all else on stderr."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheetgen.cli.advice import advice
from sheetgen.core.problems import Report
from sheetgen.core.repeats import without_repeats
from sheetgen.core.words import counted, escaped

if TYPE_CHECKING:
    from sheetgen.building.build import Outcome

INTERRUPTED = 130


def say(message: object) -> None:
    """Write a line to stderr."""
    click.echo(message, err=True)


@contextmanager
def reporting(*, strict: bool = False) -> Iterator[Report]:
    """Turn the block's problems into messages and an exit status."""
    report = Report(strict)
    try:
        with report.catching():
            yield report
    except KeyboardInterrupt:
        with suppress(OSError):  # The terminal may be gone.
            say("\nStopped. No file is half written.")
        raise click.exceptions.Exit(INTERRUPTED) from None
    tell_problems(report)
    if report.errors:
        raise click.exceptions.Exit(1)


def tell_problems(report: Report) -> None:
    for problem, others in without_repeats(report.in_order()):
        say(f"{problem.worded(advice)}{others}")
    report.problems.clear()


def tell_paths(paths: Iterable[Path]) -> None:
    for path in paths:
        click.echo(escaped(path))


def tell_outcome(outcome: "Outcome", report: Report, invalid: int = 0) -> None:
    """Say what was written and how to print it. `invalid` documents never reached the run."""
    tell_problems(report)
    tell_paths(outcome.written)
    if not outcome.written:
        say("Nothing was written.")
        return
    files = outcome.written.values()
    if failed := invalid + outcome.failed:
        say(f"{counted(failed, 'document')} failed.")
    closing = f"Wrote {counted(len(files), 'file')}"
    if any(file.pages for file in files):
        from sheetgen.building.paper import paper_advice

        say(f"{closing}: {paper_advice(files)}")
    else:
        say(f"{closing}.")
