"""Measures speed and memory, as ratios within one run. docs/performance.md has the method."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import pypdf
import yaml
from browsing import Server, chromium
from gallery_content import EXAMPLES, overfull_characters, prose

from sheetgen.building.plan import plan_booklets
from sheetgen.building.run_options import choose_options
from sheetgen.core.problems import Report
from sheetgen.documents.loading import load_paths
from sheetgen.printing import fonts
from sheetgen.printing.fitting.fit import Fit
from sheetgen.printing.html import Templates

SHEETGEN = [sys.executable, "-m", "sheetgen"]
APP = Path(__file__).parent.parent / "dist/sheetgen/sheetgen"
REPEATS = 15
THEME = ":root { --accent: #1d3a6e; --tint: #eaeff8; --display-font: 'Sheetgen Sans' }"
HACK = "{hack: Bench, words: {hp: Grit}, numbers: [Level], pools: [Luck], rules: cairn}"
PLAIN_LOOP = """
import pathlib, sys, weasyprint
for page in sorted(pathlib.Path(sys.argv[1]).glob("*.html"))[int(sys.argv[2]) :: 3]:
    weasyprint.HTML(string=page.read_text("utf-8")).write_pdf(page.with_suffix(".pdf"))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(*command: object, memory: bool = False) -> Cost:
    """With `memory`, the peak is of the process and its workers together."""
    with tempfile.TemporaryFile("w+") as said:
        start, peak = time.perf_counter(), 0
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=said)
        while memory and process.poll() is None:
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                family = [parent, *parent.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.2)
        status = process.wait()
        seconds = time.perf_counter() - start
        said.seek(0)
        if status:
            sys.exit(f"{command} failed:\n{said.read()}")
        return Cost(seconds, peak / 2**20)


def write_plain_html(characters: Path, folder: Path) -> None:
    """The same two pages and styles as we lay out, with the fonts as files."""
    options = choose_options()
    templates = Templates(options.pages, options.rules.for_templates)
    urls = {name: fonts.font_path(name).as_uri() for name in fonts.FACES}
    folder.mkdir()
    booklets = plan_booklets(load_paths([characters], Report()), options, Report())
    for number, booklet in enumerate(booklets.values()):
        jobs = booklet.jobs
        css = fonts.font_faces(urls) + templates.styles.paper_rule
        css += "".join(text for _, text in templates.styles.read(jobs[0].stylesheets))
        body = "".join(templates.body(job, Fit()) for job in jobs)
        html = templates.wrapped(booklet.title.shown, body, css)
        (folder / f"{number}.html").write_text(html, "utf-8")


def save_to_pdf(character: Path, folder: Path) -> float:
    command = [*SHEETGEN, "build", character, "-o", folder, "--watch"]
    times = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as watcher:
        watcher.stdout.readline()
        for number in range(REPEATS):
            time.sleep(0.7)
            start = time.perf_counter()
            character.write_text(character.read_text().replace("name: ", f"name: {number}", 1))
            watcher.stdout.readline()
            times.append(time.perf_counter() - start)
        watcher.terminate()
    return statistics.median(times)


def edit_to_preview(character: Path) -> tuple[float, float]:
    """From a key press until the new page is shown: by itself, and at worst during a run."""
    timed = """async (name) => {
        const field = document.getElementById("field-name");
        const pages = document.querySelector(".pages");
        const start = performance.now();
        field.value = name;
        field.dispatchEvent(new Event("input"));
        await new Promise((shown) => new MutationObserver(shown).observe(pages, {childList: true}));
        return (performance.now() - start) / 1000;
    }"""
    with Server(character) as server, chromium() as browser:
        page = browser.new_page()
        page.goto(server.address)
        page.wait_for_selector(".pages img")
        alone = statistics.median(page.evaluate(timed, f"Wren {n}") for n in range(REPEATS))
        page.get_by_role("button", name="Print…").click()
        page.get_by_label("The whole folder").check()
        page.get_by_role("button", name="Make the PDF").click()
        page.wait_for_selector("progress")
        during = []
        while page.locator("progress").count():
            during.append(page.evaluate(timed, f"Wren again {len(during)}"))
        return alone, max(during)


def list_and_filter(folder: Path, browser: Any) -> float:
    """From starting the command until the browser has listed the folder, and then one match."""
    page = browser.new_page()
    last = max(folder.glob("*.yaml"))
    start = time.perf_counter()
    with Server(folder) as server:
        page.goto(server.address)
        page.locator("#search").fill(last.name)
        page.wait_for_function("() => document.querySelectorAll('.what').length === 1")
        seconds = time.perf_counter() - start
        page.locator("#search").fill("")
        assert page.locator(".what").count() == len(list(folder.glob("*.yaml")))
    page.close()
    return seconds


def measure_editor(folder: Path, large: Path, cold: float) -> None:
    count = len(list(folder.glob("*.yaml")))
    preview, during = edit_to_preview(min(folder.glob("*.yaml")))
    against("The editor from a key to its preview, against a cold build", preview, cold)
    against(f"The slowest preview during a run of {count}, against a cold build", during, cold)
    run(*SHEETGEN, "generate", "--count", count * 5, "--seed", 1, "-o", large)
    with chromium() as browser:
        checking = (*SHEETGEN, "check", large)
        rounds = [(list_and_filter(large, browser), run(*checking).seconds) for _ in range(7)]
    listing, check = map(statistics.median, zip(*rounds, strict=True))
    what = f"The editor started, listing and filtering {count * 5:,} files, against `check`"
    against(what, listing, check)


def measure_app(one: Path, out: Path) -> None:
    """`make app` has to have built it."""
    installed = Path(sys.executable).with_name("sheetgen")
    if APP.exists():
        commands = [(program, "build", one, "-o", out) for program in (APP, installed)]
        against("The app's cold build, against the installed command's", *medians(commands, 9))


def row(what: str, ratio: str, detail: str) -> None:
    print(f"| {what} | {ratio} | {detail} |", flush=True)


def against(what: str, ours: float, theirs: float, unit: str = "s") -> None:
    """In words that say which way round the ratio is."""
    ratio = ours / theirs
    measure = "memory" if unit == "MB" else "time"
    more = "times as much memory" if unit == "MB" else "times as long"
    result = f"{ratio:.2f} {f'of the {measure}' if ratio < 1 else more}"
    digits = 2 if unit == "s" else 0
    row(what, result, f"{ours:.{digits}f} {unit} against {theirs:.{digits}f} {unit}")


def measure_long_notes(work: Path) -> None:
    ordinary, long, out = (work / name for name in ("ordinary", "long", "out"))
    run(*SHEETGEN, "generate", "--count", 20, "--seed", 1, "-o", ordinary)
    long.mkdir()
    notes = "\n\n".join([prose(90)] * 10)
    for path in ordinary.glob("*.yaml"):
        character = yaml.safe_load(path.read_text("utf-8")) | {"notes": notes}
        (long / path.name).write_text(yaml.safe_dump(character), "utf-8")
    commands = [(*SHEETGEN, "build", folder, "--jobs", 1, "-o", out) for folder in (long, ordinary)]
    against("20 sheets with 900 words of notes, against 20 ordinary ones", *medians(commands, 5))


def measure_games(work: Path, count: int) -> None:
    """The hack's characters are the same pregens, so that only the pages differ."""
    rollbard, cairn, hack = (work / name for name in ("rollbard", "cairn", "hack"))
    for folder in (rollbard, cairn):
        run(
            *SHEETGEN, "generate", "--game", folder.name, "--count", count, "--seed=1", "-o", folder
        )
    hack.mkdir()
    (hack / ".hack.yaml").write_text(HACK)
    for path in cairn.iterdir():
        character = path.read_text("utf-8").replace("game: cairn", "game: .hack.yaml\nlevel: 1")
        (hack / path.name).write_text(character, "utf-8")
    build = (*SHEETGEN, "build", "--jobs", 2, "-o", work / "out")
    first, second, third = medians([(*build, each) for each in (rollbard, cairn, hack)], 3)
    against(f"{count} Cairn pregens, against {count} Rollbard ones", second, first)
    against(f"{count} sheets of a hack with Cairn's rules, against Cairn's", third, second)


def measure_plain_loop(build: tuple[object, ...], html: Path, count: int) -> None:
    """The loop is long, so it runs a third at a time and takes turns with our build."""
    plain, times = 0.0, []
    for third in range(3):
        plain += run(sys.executable, "-c", PLAIN_LOOP, html, third).seconds
        times.append(run(*build).seconds)
    assert len(pypdf.PdfReader(html / "0.pdf").pages) == 2, "the baseline must do the same work"
    ours = statistics.mean(times)
    detail = f"{ours:.1f} s against {plain:.1f} s"
    row(f"{count} sheets, against the plain loop", f"{plain / ours:.1f} times faster", detail)


def measure_overfull(work: Path, one: Path) -> None:
    (work / "overfull.yaml").write_text(yaml.safe_dump(overfull_characters()))
    build = (*SHEETGEN, "build", "-o", work / "out")
    seconds, cold = medians([(*build, work / "overfull.yaml"), (*build, one)], 9)
    against("Two characters with every field overfull, against a cold build", seconds, cold)


def measure_cards(work: Path) -> None:
    """Every card is different, since copies of one are laid out once."""
    costs = []
    for count in (120, 12):
        foe = {"statline": "7 HP, 16 STR, stump (d10, strong)"}
        foes = [foe | {"name": f"Ogre {n}", "notes": prose(n % 12 * 6)} for n in range(count)]
        (work / "cards.yaml").write_text(yaml.safe_dump({"game": "cairn", "foes": foes}))
        costs.append(run(*SHEETGEN, "build", work / "cards.yaml", "-o", work / "out", memory=True))
    many, few = costs
    against("120 cards, against 12", many.seconds, few.seconds)
    against("120 cards, against 12", many.megabytes, few.megabytes, "MB")


def measure_lists(work: Path) -> None:
    seconds = []
    for style, count in (("cards", 150), ("list", 150), ("list", 1500)):
        foe = {"statline": "7 HP, 16 STR, stump (d10, strong)"}
        foes = [foe | {"name": f"Ogre {n}", "notes": prose(n % 6 * 9)} for n in range(count)]
        (work / "foes.yaml").write_text(
            yaml.safe_dump({"game": "cairn", "style": style, "foes": foes})
        )
        seconds.append(run(*SHEETGEN, "build", work / "foes.yaml", "-o", work / "out").seconds)
    cards, short, long = seconds
    against("A list of 150 foes, against their cards", short, cards)
    against("A list of 1,500 foes, against one of 150", long, short)


def measure_pregens(work: Path) -> None:
    generate = (*SHEETGEN, "generate", "--game=cairn", "--seed=1", "--count")
    many, few = (run(*generate, count, "-o", work / f"{count}").seconds for count in (1000, 100))
    against("Rolling 1,000 Cairn pregens, against 100", many, few)


def measure_update(work: Path) -> None:
    """The GM has touched the file, so every foe has to be changed in place."""
    book, folder = work / "book.md", work / "book"
    seconds = []
    for hp in (3, 4):
        book.write_text("".join(f"### Newt {n}\n{hp} HP, 8 STR, bite (d6)\n" for n in range(400)))
        seconds.append(run(*SHEETGEN, "import", book, "-o", folder, "--update").seconds)
        with (folder / "book-foes.yaml").open("a") as file:
            file.write("# Mine\n")
    first, update = seconds
    against("An update of 400 changed foes, against their first import", update, first)


def measure_event(work: Path, count: int) -> None:
    """Five to a table. The adventure has an encounter, whose odds each table needs its own of."""
    rows = (f"Player {n},{n // 5 + 1},GM {n // 5 + 1}" for n in range(count))
    (work / "players.csv").write_text("\n".join(["player,table,gm", *rows]))
    players, night = work / "players", EXAMPLES / "rollbard-night"
    run(*SHEETGEN, "generate", "--players", work / "players.csv", "--seed", 1, "-o", players)
    adventure = [night / f"{name}.yaml" for name in ("mill-foes", "millrace", "finds", "letter")]
    build = (*SHEETGEN, "build", "--jobs", 2, "-o", work / "event.pdf", players)
    event = (*build, *adventure, "--packets", "--tents", "--event", "Thaw Con")
    what = f"{count} players at {count // 5} tables, with packets and tents"
    whole, sheets, one_table = medians([event, build, (*event, "--table", 1)], 3)
    against(f"{what}, against the sheets alone", whole, sheets)
    against("One of those tables again, against them all", one_table, whole)
    row(what, f"{run(*event, memory=True).megabytes:.0f} MB at most", "")


def medians(commands: Sequence[tuple[object, ...]], repeats: int) -> list[float]:
    """The commands take turns, so that a busy spell slows them all alike."""
    rounds = [[run(*command).seconds for command in commands] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def measure(work: Path, count: int) -> None:
    few, many, html, out = (work / name for name in ("few", "many", "html", "out"))
    for folder, number in ((few, count), (many, count * 10)):
        run(*SHEETGEN, "generate", "--count", number, "--seed", 1, "-o", folder)
    write_plain_html(few, html)
    one = min(few.iterdir())
    print("| | Result | From |\n|---|---|---|")

    build = (*SHEETGEN, "build", "--jobs", 2, "-o")
    measure_plain_loop((*build, out, few), html, count)
    (work / "theme.css").write_text(THEME)
    ours, themed = medians([(*build, out, few), (*build, out, few, "--css", work / "theme.css")], 3)
    against(f"{count} sheets with `--css` that sets variables, against none", themed, ours)
    measure_games(work, count // 2)
    measure_long_notes(work)
    measure_cards(work)
    measure_lists(work)
    measure_pregens(work)
    measure_update(work)
    measure_event(work, count)

    commands = (
        (*SHEETGEN, "build", one, "-o", out),
        (sys.executable, "-m", "weasyprint", html / "0.html", work / "plain.pdf"),
        (*SHEETGEN, "check", one),
    )
    cold, weasyprint, check = medians(commands, REPEATS)
    against("One sheet, cold, against the `weasyprint` command", cold, weasyprint)
    against("`check` of one file, against `build`", check, cold)
    against("`--watch` from save to PDF, against a cold build", save_to_pdf(one, out), cold)

    measure_overfull(work, one)
    measure_app(one, out)
    measure_editor(few, work / "large", cold)

    small, large = (run(*build, out, folder, memory=True) for folder in (few, many))
    scale = f"{count * 10:,} sheets, against {count}"
    against(
        f"{scale}, for each sheet", large.seconds * 100 / count, small.seconds * 1000 / count, "ms"
    )
    against(scale, large.megabytes, small.megabytes, "MB")
    merged = run(*build, work / "all.pdf", many, memory=True)
    size = (work / "all.pdf").stat().st_size / 2**20
    detail = f"{merged.seconds:.0f} s, and a file of {size:.0f} MB"
    row(f"{count * 10:,} sheets in one file", f"{merged.megabytes:.0f} MB at most", detail)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="the large runs are ten times this")
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), parser.parse_args().count)
