import base64
import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables import _h_e_a_d

from sheetgen.printing.jobs import RenderJob


def color_font():
    """One sign: a red triangle. It is no emoji, for which Pango would pick a font itself."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((400, 800))
    pen.lineTo((800, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "die"], pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("⚀"): "die"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (800, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Dice", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    drawing = '<path id="glyph1" fill="red" d="M0 0L400 -800L800 0z"/>'
    builder.font["SVG "] = table = newTable("SVG ")
    table.docList = [(f'<svg xmlns="http://www.w3.org/2000/svg">{drawing}</svg>', 1, 1)]
    builder.save(saved := io.BytesIO())
    return base64.b64encode(saved.getvalue()).decode()


def test_a_color_emoji_gives_the_same_bytes_at_any_time_of_day(printed, write, monkeypatch):
    face = f"@font-face {{ font-family: Dice; src: url(data:font/ttf;base64,{color_font()}) }}"
    css = write(face + "p { font-family: Dice }", "emoji.css")
    pdfs = []
    for now in (3_900_000_000, 3_900_000_060):
        monkeypatch.setattr(_h_e_a_d, "timestampNow", lambda now=now: now)
        pdfs.append(printed({"handout": "Luck", "text": "⚀"}, css=css))
    assert [c["text"] for c in pdfs[0].pages[0].chars if "Dice" in c["fontname"]] == ["⚀"]
    assert pdfs[0].data == pdfs[1].data


def test_jobs_of_one_title_do_not_collide_in_a_table():
    """With one hash for them all, planning a run would take quadratic time."""
    jobs = [RenderJob("a.html", (), "Note", {"text": [number]}) for number in range(3000)]
    assert len({hash(job) for job in jobs}) == 3000
    assert hash(jobs[7]) == hash(RenderJob("a.html", (), "Note", {"text": [7]}))
