import queue
import subprocess
import threading
from pathlib import Path

import pytest
from pdfs import Pdf
from PIL import Image
from samples import COMMAND, rollbard


@pytest.fixture
def watch():
    """Starts watching. The result waits for a line, and gives the PDFs written up to it."""
    started, lines = [], queue.Queue()

    def until(words):
        said = []
        while not said or words not in said[-1]:
            said.append(lines.get(timeout=60).strip())
        return [Path(line).name for line in said if line.endswith(".pdf")]

    def start(*arguments):
        command = [*COMMAND, "build", "--watch", *arguments]
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        threading.Thread(target=lambda: [*map(lines.put, process.stdout)], daemon=True).start()
        started.append(process)
        return until

    yield start
    for process in started:
        process.terminate()
        process.wait()


@pytest.fixture
def save(write):
    """As many editors do: to another name, and then over the file."""
    return lambda content, name: write(content, ".saving").replace(name)


def test_a_change_to_anything_that_is_read_is_printed(watch, write, save):
    Image.new("L", (9, 9)).save("face.png")
    write(rollbard("A"), "party/a.yaml")
    write(rollbard("B", portrait="../face.png"), "party/b.yaml")
    until = watch("party", "--css", write("", "my.css"), "--templates", write("", "mine/x").parent)
    assert until("Watching") == ["a.pdf", "b.pdf"]

    unchanged = Path("output/b.pdf").read_bytes()
    save(rollbard("Renamed"), "party/a.yaml")
    assert until("Wrote") == ["a.pdf", "b.pdf"]
    assert Path("output/b.pdf").read_bytes() == unchanged
    save("name: [broken", "party/a.yaml")
    assert until("last good output") == []
    assert "Renamed" in Pdf("output/a.pdf").text(0)
    save(rollbard("Mended"), "party/a.yaml")
    until("Wrote")

    Image.new("L", (9, 18)).save(".face.png")
    Path(".face.png").replace("face.png")
    until("Wrote")
    assert Path("output/b.pdf").read_bytes() != unchanged
    Path("party/new").mkdir()
    save(rollbard("C"), "party/new/c.yaml")
    assert until("Wrote") == ["a.pdf", "b.pdf", "c.pdf"]

    save("h1 { color: red }", "my.css")
    assert until("Wrote") == ["a.pdf", "b.pdf", "c.pdf"]
    assert Pdf("output/a.pdf").find("Mended")["chars"][0]["non_stroking_color"] == (1, 0, 0)
    save("{% broken", "mine/base.html")
    assert until("last good output") == []
    save('<html lang="en">Mine {{ title }}', "mine/base.html")
    assert until("Wrote") == ["a.pdf", "b.pdf", "c.pdf"]
    assert Pdf("output/c.pdf").text(0) == "Mine C"


def test_one_file_follows_a_party_that_starts_out_broken(watch, write, save):
    until = watch(write("name: A"), "-o", "all.pdf")
    assert until("Watching") == []
    for names in ("AB", "BA", "B"):
        save([rollbard(name) for name in names], "hero.yaml")
        assert until("Wrote") == ["all.pdf"]
        assert "".join(title for title, _ in Pdf("all.pdf").bookmarks) == names
    Path("all.pdf").unlink()
    save(Path("hero.yaml").read_text(), "hero.yaml")
    assert (until("Wrote"), Path("all.pdf").exists()) == (["all.pdf"], True)
