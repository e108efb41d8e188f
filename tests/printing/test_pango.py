import platform

import pytest

from sheetgen.printing.engine import pango


@pytest.mark.parametrize(
    ("system", "step"),
    [("Linux", "apt install"), ("Darwin", "brew install pango"), ("Windows", "pacman -S")],
)
def test_a_pango_that_does_not_load_gets_the_loaders_error_and_one_step(monkeypatch, system, step):
    monkeypatch.setattr(platform, "system", lambda: system)
    problem, advice = pango.diagnosis(OSError("libgobject: wrong ELF class")).splitlines()
    assert problem.endswith("libgobject: wrong ELF class") and step in advice
