"""Tune the memory of our own processes. The Python API leaves its host's alone."""

import gc


def reduce_garbage_collection() -> None:
    """Collect rarely: imports and layout make many small objects, and few are garbage yet."""
    gc.set_threshold(100_000, 2, 5)
