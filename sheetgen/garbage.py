"""Garbage collection, for processes of our own. The Python API leaves its host's alone."""

import gc


def collect_seldom() -> None:
    """Imports and layout make many small objects, and few of them are garbage yet."""
    gc.set_threshold(100_000, 2, 5)
