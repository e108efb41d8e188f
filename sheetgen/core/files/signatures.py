"""Tell whether files have changed, without reading them."""

import stat
from collections.abc import Iterable
from pathlib import Path

# A file's time, its size, and its inode, which shows a save by renaming.
Signature = tuple[int, int, int] | None

Signatures = dict[Path, Signature]


def signature_of(path: Path) -> Signature:
    """Return None for what is not a file."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(found.st_mode):
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


def signatures_of(paths: Iterable[Path]) -> Signatures:
    return {path: signature_of(path) for path in paths}
