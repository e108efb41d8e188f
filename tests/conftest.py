import compileall
import gc
import json
import os
from functools import lru_cache
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

import sheetgen
from sheetgen.cli.commands import main
from sheetgen.core.memory import reduce_garbage_collection

pytest.register_assert_rewrite("pdfs", "samples")
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_sessionstart():
    """Many tests start a new Python, which may be set never to keep what it compiles."""
    compileall.compile_dir(Path(sheetgen.__file__).parent, quiet=2)


def pytest_collection_finish():
    """As the command does. Otherwise much of a layout's time goes to walking pytest's objects."""
    reduce_garbage_collection()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _more_renderers():
    """Tests use more sets of options than a program does, and a renderer is slow to start."""
    from sheetgen.building import workers

    workers._cached_renderer = lru_cache(maxsize=48)(workers._cached_renderer.__wrapped__)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("SHEETGEN_PAPER", "a4")
    monkeypatch.delenv("SHEETGEN_LANGUAGE", raising=False)


@pytest.fixture(scope="session")
def _renders():
    return {}


@pytest.fixture
def shared_renders(_renders, monkeypatch):
    """Tests that print the same example with the same options lay it out once between them."""
    from sheetgen.printing.engine.renderer import Renderer

    render = Renderer.render

    def render_once(renderer, job):
        if (renderer, job) not in _renders:
            _renders[renderer, job] = render(renderer, job)
        return _renders[renderer, job]

    monkeypatch.setattr(Renderer, "render", render_once)


@pytest.fixture
def write():
    """Writes text, bytes or data to a file, and returns its path."""

    def write(content, name="hero.yaml"):
        if not isinstance(content, str | bytes):
            content = yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def cli():
    def cli(*arguments):
        result = CliRunner().invoke(main, list(map(os.fspath, arguments)), catch_exceptions=False)
        if os.name == "nt" and "schema" not in arguments:  # The tests spell a path with slashes.
            separator = b"\\\\" if "--json" in arguments else b"\\"
            result.stdout_bytes = result.stdout_bytes.replace(separator, b"/")
            result.stderr_bytes = result.stderr_bytes.replace(separator, b"/")
        return result

    return cli


class Checked(dict):
    @property
    def one(self):
        """The only thing that was read, from a file that had no problems."""
        assert self["problems"] == []
        (only,) = (entry for entries in self.values() for entry in entries)
        return only

    def says(self, severity, line, *words):
        """That there is exactly one problem, and that it is this one."""
        (problem,) = self["problems"]
        assert (problem["severity"], problem["line"]) == (severity, line), problem
        assert [word for word in words if word not in problem["message"]] == [], problem
        return self


@pytest.fixture
def check(write, cli):
    """What `sheetgen check --json` makes of some content."""

    def check(content, name="hero.yaml"):
        result = cli(
            "check", "--json", content if isinstance(content, Path) else write(content, name)
        )
        checked = Checked(json.loads(result.stdout))
        assert result.exit_code == any(p["severity"] == "error" for p in checked["problems"])
        return checked

    return check


@pytest.fixture
def printed(write):
    """The PDF of some content. A warning fails the test, unless it is expected."""
    from pdfs import Pdf

    return lambda content, **options: Pdf(sheetgen.render(sheetgen.load(write(content)), **options))
