import gallery
from gallery_content import Sample, draw_pictures, samples
from PIL import Image
from samples import ROOT, files_in

from sheetgen.printing.html import Templates


def test_the_gallery_shows_every_template(cli, write, monkeypatch, tmp_path):
    used = set()
    find = Templates._find
    monkeypatch.setattr(Templates, "_find", lambda self, name: used.add(name) or find(self, name))
    draw_pictures(tmp_path / "work")
    for sample in samples():
        files = [write(sample.documents)] if sample.documents else []
        command = [word for word in sample.command if word != "--fillable"]
        assert cli(*command, *files, "--format=html").exit_code == 0, sample.label
    folder = ROOT / "templates"
    templates = {path.relative_to(folder).as_posix() for path in folder.rglob("*.html")}
    # Only a real layout finds that text continues, as it does on the overfull sheets.
    # Each of our games has a screen of its own.
    assert templates - used == {"continued.html", "default/screen.html"}


def test_a_contact_sheet_has_each_page_on_each_paper(monkeypatch, tmp_path):
    two_pages = Sample("notes", "twice", ["build"], {"handout": "A", "text": "b", "copies": 2})
    monkeypatch.setattr(gallery, "samples", lambda: [two_pages, two_pages._replace(sheet="other")])
    monkeypatch.setattr(gallery, "GALLERY", tmp_path / "gallery")
    gallery.draw(["note"])
    assert files_in(tmp_path / "gallery") == ["notes-a4.png", "notes-letter.png", "pdf"]
    with Image.open(tmp_path / "gallery/notes-letter.png") as sheet:
        corners = [sheet.getpixel((20 + cell * gallery.CELL[0], 50)) for cell in range(3)]
    assert [corner == (255, 255, 255) for corner in corners] == [True, True, False]
