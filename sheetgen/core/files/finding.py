"""Find the files that the user's paths mean."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from sheetgen.core.problems import Place, Report, reason_for
from sheetgen.core.words import Names, did_you_mean, in_natural_order, listed

WORKBOOKS = (".xlsx", ".ods")
ROSTERS = (".csv", ".tsv", *WORKBOOKS)
YAML = (".yaml", ".yml")
BOOKS = (".md", ".markdown", ".txt")
SUFFIXES = (*YAML, ".json", *ROSTERS)


def find_files(paths: Iterable[Path], report: Report) -> list[Path]:
    """Return each file once, in the order given. Those of a folder come in natural order."""
    files: dict[str, Path] = {}
    for path in paths:
        try:
            for file in _files_at(path, report):
                files.setdefault(os.path.realpath(file), file)
        except OSError as error:
            report.error(Place(path), f"cannot read this: {reason_for(error)}")
    return list(files.values())


def folders_with(name: str, top: Path) -> list[Path]:
    """Return `top`, and the folders down to three levels below it that have this hidden file."""
    found = (path for depth in (1, 2, 3) for path in top.glob("*/" * depth + name))
    return [top, *sorted(path.parent for path in found if stays_inside(path, top))]


def stays_inside(path: Path, folder: Path = Path()) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(folder.resolve())


def is_input(path: Path, suffixes: Names = SUFFIXES) -> bool:
    return path.suffix.lower() in suffixes and not is_hidden(path.name)


def _files_at(path: Path, report: Report) -> Iterator[Path]:
    if path.is_dir():
        files = sorted(walk(path, report), key=natural)
        if not files:
            endings = listed(SUFFIXES, "or")
            report.error(Place(path), f"no characters here: no file ends in {endings}")
        yield from files
    elif path.exists():
        yield path
    else:
        beside = [file.name for file in path.parent.glob("*") if is_input(file)]
        name = path.name if path.suffix else f"{path.name}.yaml"
        fix = did_you_mean(name, beside, 0.8) or "check its name and the folder you are in"
        report.error(Place(path), f"no such file or folder; {fix}")


def walk(
    top: Path, report: Report, allows: Callable[[Path], bool] = bool, suffixes: Names = SUFFIXES
) -> Iterator[Path]:
    """Yield the files in and below `top` that we read, by way of what the caller `allows`."""

    def unreadable(error: OSError) -> None:
        report.error(Place(error.filename), f"cannot read this folder: {reason_for(error)}")

    seen = set()
    for folder, folders, names in os.walk(top, onerror=unreadable, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        visible = sorted(name for name in folders if not is_hidden(name))
        folders[:] = [name for name in visible if allows(Path(folder, name))]
        for name in names:
            path = Path(folder, name)
            if is_input(path, suffixes) and path.is_file() and allows(path):
                yield path


def is_hidden(name: str) -> bool:
    """Tell whether a file or a folder is some program's own."""
    return name.startswith((".", "~$", "__MACOSX"))


def natural(path: Path) -> tuple[list[list[str | int]], str]:
    return [in_natural_order(part) for part in path.with_suffix("").parts], str(path)
