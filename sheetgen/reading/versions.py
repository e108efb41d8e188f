"""This tells whether files have changed, without reading them."""

import stat
from collections.abc import Iterable
from pathlib import Path

Version = tuple[int, int, int] | None


def version_of(path: Path) -> Version:
    """What is not a file has None. The inode shows a save by renaming."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(found.st_mode):
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


def versions_of(paths: Iterable[Path]) -> dict[Path, Version]:
    return {path: version_of(path) for path in paths}
