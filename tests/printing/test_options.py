import http.server
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from pdfs import Pdf
from PIL import Image
from samples import WREN, files_in, rollbard, words

import sheetgen
from sheetgen.printing.page_options import default_paper


@pytest.mark.parametrize(
    ("env", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "Spanish_Colombia.1252"}, "letter"),
        ({"LANG": "Spanish_Chile"}, "letter"),
        ({"LANG": "Spanish_Spain"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({"LANG": "en_GB", "SHEETGEN_PAPER": "letter"}, "letter"),
    ],
)
def test_the_default_paper(monkeypatch, env, paper):
    for name in ("LC_ALL", "LC_PAPER", "LANG", "SHEETGEN_PAPER"):
        monkeypatch.setenv(name, env.get(name, ""))
    assert default_paper() == paper


@pytest.mark.parametrize("env", [{}, {"LC_CTYPE": "C.UTF-8"}], ids=["no locale", "C.UTF-8"])
def test_with_no_country_the_paper_is_a4(env):
    """Python sets a locale of its own as it starts, so this needs a new one."""
    code = "from sheetgen.printing.page_options import default_paper; print(default_paper())"
    named = ("LC_", "LANG", "SHEETGEN")
    others = {name: value for name, value in os.environ.items() if not name.startswith(named)}
    assert subprocess.check_output([sys.executable, "-c", code], env=others | env).strip() == b"a4"


def test_the_accent_reaches_text_and_drawings(printed, write):
    pdf = printed(rollbard(), css=write(":root { --accent: #0000ff }", "blue.css"))
    assert pdf.find("Traits")["chars"][0]["non_stroking_color"] == (0, 0, 1)
    assert {curve["stroking_color"] for curve in pdf.pages[0].curves if curve["stroke"]} == {
        (0, 0, 1),
        pdf.find("Wren")["chars"][0]["non_stroking_color"],
    }


def test_a_users_gradient_is_drawn(printed, write):
    css = write("h1 { background: linear-gradient(red, blue) }", "fade.css")
    pdf = printed(rollbard(), css=css)
    found = pdf.find("Wren")
    red, green, blue = pdf.picture(0).getpixel((800, 2 * found["top"]))[:3]
    assert red > blue > green


def test_a_mistake_in_the_users_styles_has_its_line(cli, write):
    result = cli("build", write(WREN), "--css", write("\nh1 { colour: red }", "my.css"))
    assert re.match(r"my.css:2:6: warning: .*colour", result.stderr)
    assert (
        "missing.css: error: cannot read"
        in cli("build", "hero.yaml", "--css", "missing.css").stderr
    )


def test_a_template_shadows_ours(printed, write):
    write(
        "<h1>House rules for {{ game.rules.MAX_BEATS }} beats</h1>",
        "mine/rollbard/reference.html",
    )
    pdf = printed(rollbard(), templates="mine")
    assert ("Wren" in pdf.text(0), pdf.text(1)) == (True, "House rules for 4 beats")


@pytest.mark.parametrize(
    "mistake", ["{% if %}", "{{ character.nmae }}", "{{ 1 // 0 }}", '{% include "gone.html" %}']
)
def test_a_mistake_in_a_template_has_its_file_and_line(cli, write, mistake):
    template = write(f"<h1>\n{mistake}\n</h1>", "mine/rollbard/sheet.html")
    result = cli("build", write(WREN), "--templates", "mine")
    assert result.stderr.startswith(f"{template}:2: error: mistake in this template")
    assert (result.exit_code, files_in(".")) == (1, ["hero.yaml", "mine"])


def test_styles_and_templates_reach_neither_the_network_nor_the_disk(printed, write):
    asked = []

    class Listener(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    Image.new("L", (9, 9)).save("secret.png")
    with http.server.HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        urls = (
            f"http://127.0.0.1:{server.server_port}/a.png",
            Path("secret.png").resolve().as_uri(),
        )
        write("".join(f'<img alt="x" src="{url}">' for url in urls), "mine/rollbard/sheet.html")
        with pytest.warns(sheetgen.SheetgenWarning, match="cannot load files") as warned:
            pdf = printed(rollbard(), templates="mine")
        server.shutdown()
    assert (asked, pdf.pages[0].images, len(warned)) == ([], [], 2)


def test_html_is_one_self_contained_file_with_all_the_text(cli, write):
    Image.new("L", (9, 9)).save("face.png")
    character = rollbard("</style><i>", notes=words(1000), portrait="face.png")
    cli("build", write(character), "--format", "HTML", "--css", write("/* </style> */", "my.css"))
    html = Path("output/hero.html").read_text("utf-8")
    assert {url[:15] for url in re.findall(r'(?:src=|url\(|href=)"([^"]*)', html)} == {
        *("data:font/ttf;b", "data:image/jpeg")
    }
    assert (html.count("</style>"), words(1000) in html, "How to play" in html) == (1, True, True)


def test_html_has_a_picture_once_however_many_copies(cli, write):
    Image.effect_noise((400, 400), 60).save("map.png")
    cli("build", write({"handout": "Map", "image": "map.png", "copies": 300}), "--format=html")
    html = Path("output/hero.html").read_text("utf-8")
    assert (html.count("data:image/jpeg"), html.count('data-picture="0" alt="Map"')) == (1, 300)
    assert 'img[data-picture="0"] { background: url("data:image/jpeg' in html


def test_png_is_a_picture_of_each_page(cli, write):
    cli("build", write(WREN), "--format", "png")
    assert files_in("output") == ["hero-1.png", "hero-2.png"]
    cli("build", "hero.yaml")
    with Image.open("output/hero-1.png") as png:
        assert png.size == (1241, 1754)
        small = [
            p.convert("L").resize((20, 28)).tobytes()
            for p in (png, Pdf("output/hero.pdf").picture(0))
        ]
    assert max(abs(a - b) for a, b in zip(*small, strict=True)) < 12
