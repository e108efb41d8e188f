"""A file that a release read opens whole in every later one. Add to released/, never edit it."""

import json

import pytest
from samples import ROOT


def holds(now, then):
    """A later release may add keys, and nothing else may differ."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(
    "record", sorted((ROOT / "tests/released").glob("*.json")), ids=lambda p: p.stem
)
def test_a_released_format_still_reads_the_same(check, record):
    assert holds(check(record.with_suffix("")), json.loads(record.read_text("utf-8")))
