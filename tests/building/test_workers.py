import os
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest
from samples import COMMAND, EXAMPLES, files_in
from weasyprint.svg import SVG

from sheetgen.building import workers
from sheetgen.building.workers import worker_count

ONE_OF_EACH = [
    *(EXAMPLES / "rollbard-night" / name for name in ("ysolde.yaml", "pip.yaml", "letter.yaml")),
    *(EXAMPLES / "cairn-night" / name for name in ("osric.yaml", "fen-foes.yaml")),
]


def test_the_bytes_depend_on_neither_the_workers_nor_the_process(cli, shared_renders):
    build = ["build", *ONE_OF_EACH, "--party"]
    cli(*build, "--jobs", "1", "-o", "1.pdf")
    command = [*COMMAND, *build, "--jobs", "2", "-o", "2.pdf"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "2"})
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()


def test_fresh_workers_take_over_in_order(printed, monkeypatch):
    monkeypatch.setattr(workers, "_JOBS_IN_A_WORKERS_LIFE", 1)
    letters = [{"handout": name, "text": "Wanted"} for name in "ABC"]
    assert printed(letters, jobs=2).data == printed(letters).data


def test_workers_start_only_where_they_pay(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(4), raising=False)
    assert [worker_count(None, pieces) for pieces in (2, 30, 2000)] == [1, 2, 4]
    assert worker_count(8, 3) == 3


def ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


def hang_up(process):
    os.killpg(process.pid, signal.SIGHUP)


def default_signals():
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def kill_a_worker(process):
    next(
        p for p in psutil.Process(process.pid).children() if "spawn_main" in str(p.cmdline())
    ).kill()


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize(
    ("jobs", "mishap", "status", "said"),
    [
        ("1", ctrl_c, 130, "Stopped."),
        ("2", ctrl_c, 130, "Stopped."),
        ("2", hang_up, 130, "Stopped."),
        ("2", subprocess.Popen.terminate, 130, "Stopped."),
        ("2", kill_a_worker, 1, "a worker process died"),
    ],
)
def test_a_run_that_is_cut_short_leaves_things_as_they_were(
    write, tmp_path, jobs, mishap, status, said
):
    write([{"handout": f"Hero {n}", "text": "Wanted"} for n in range(400)])
    earlier = write("earlier", "output/hero-hero-0.pdf")
    (scratch := tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        [*COMMAND, "build", "hero.yaml", "--jobs", jobs],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=default_signals,
    ) as process:
        while len(files_in("output")) < 3 and process.poll() is None:
            time.sleep(0.05)
        mishap(process)
        stderr = process.stderr.read()
    assert (process.returncode, len(stderr.strip().splitlines()), said in stderr) == (
        status,
        1,
        True,
    ), stderr
    assert (files_in("output"), earlier.read_text()) == ([earlier.name], "earlier")
    assert files_in(scratch) == []


def test_ctrl_c_in_the_middle_of_a_drawing_is_not_swallowed(cli, write, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(SVG, "draw", interrupted)
    result = cli("build", write({"handout": "A", "text": "b"}))
    assert (result.exit_code, files_in(".")) == (130, ["hero.yaml"])
