"""Each is refused by a process that has little memory and processor time to spend."""

import io
import struct
import subprocess
import zipfile
import zlib

import openpyxl
import pytest
from odf import opendocument, table
from samples import COMMAND, HEADER, STATS, WREN, files_in

resource = pytest.importorskip("resource")


def alias_bomb():
    levels = (f"k{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
    return "k0: &a0 []\n" + "".join(levels)


def zip_bomb():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 30_000_000)
    return data.getvalue()


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "name"
    book.save(data := io.BytesIO())
    return data.getvalue()


def repeated_cells():
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Club")
    sheet.addElement(row := table.TableRow(numberrowsrepeated=9000))
    row.addElement(table.TableCell(numbercolumnsrepeated=9000, valuetype="float", value=1))
    book.spreadsheet.addElement(sheet)
    book.save(data := io.BytesIO())
    return data.getvalue()


def huge_png():
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", 10_001, 10_000, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")


CASES = {
    "big.yaml": (lambda: "#" * 11_000_000, "10 MB"),
    "aliases.yaml": (alias_bomb, "10 MB"),
    "zipped.xlsx": (zip_bomb, "10 MB"),
    "far.xlsx": (far_cell, "2,000,000 cells"),
    "repeated.ods": (repeated_cells, "2,000,000 cells"),
    "deep.yaml": (lambda: "[" * 100_000, "20 levels"),
    "deep.json": (lambda: "[" * 100_000, "20 levels"),
    "deep-by-alias.yaml": (
        lambda: "a: &a0 x\n" + "".join(f"k{n}: &a{n + 1} [*a{n}]\n" for n in range(30)),
        "20 levels",
    ),
    "name.yaml": (lambda: f"name: {'n' * 201}\n{STATS}", "200 or fewer"),
    "text.yaml": (lambda: f"{WREN}notes: {'n' * 10_001}", "10,000 or fewer"),
    "list.yaml": (lambda: f"{WREN}inventory: [{'a,' * 201}]", "at most 200"),
    "long-list.yaml": (lambda: f"{WREN}inventory: [{'a,' * 4_000_000}]", "200 entries"),
    "documents.yaml": (lambda: f"---\n{WREN}" * 10_001, "10,000 documents"),
    "rows.csv": (lambda: HEADER + "\nA,6,8,10,12" * 500_000, "10,000 documents"),
    "copies.yaml": (lambda: "foes: [{name: A, count: 6000}, {name: B, count: 6000}]", "10,000"),
    "picture.yaml": (lambda: f"{WREN}portrait: huge.png", "100 megapixels"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (600 * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


@pytest.mark.parametrize("name", CASES)
def test_past_a_limit_input_is_refused(write, name):
    make, limit = CASES[name]
    write(huge_png(), "huge.png")
    command = [*COMMAND, "build", write(make(), name)]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert result.returncode == 1
    assert result.stderr.startswith(name) and limit in result.stderr
    assert "output" not in files_in(".")


def test_the_limits_themselves_are_allowed(check):
    read = check(f"name: {'n' * 200}\n{STATS}notes: {'n' * 10_000}\ninventory: [{'a,' * 200}]").one
    assert (len(read["name"]), len(read["notes"]), len(read["inventory"])) == (200, 10_000, 200)
