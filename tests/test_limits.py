"""Each is refused by a process that has little memory and processor time to spend."""

import io
import struct
import subprocess
import sys
import zipfile
import zlib

import odf.text
import openpyxl
import pytest
from samples import COMMAND, HEADER, STATS, WREN, files_in
from workbooks import as_ods, as_xlsx, ods_cell, ods_row, xlsx_book, xlsx_bytes

resource = pytest.importorskip("resource")
SPREADSHEET = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
TYPES = f"""<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>
<Override PartName="/xl/sharedStrings.xml" ContentType="{_TYPE}.sharedStrings+xml"/></Types>"""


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


def far_cell_on_each_sheet():
    book = xlsx_book(*[[["name"]]] * 10)
    for sheet in book:
        sheet["ALL1900"] = "stray"
    return xlsx_bytes(book)


def shared_text():
    """One long text, stored once and used by many cells."""
    row = "<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>"
    cells = f"<sheetData>{row * 100}</sheetData>"
    parts = {
        "[Content_Types].xml": TYPES,
        "xl/sharedStrings.xml": f"<sst {SPREADSHEET}><si><t>{'x' * 1_000_000}</t></si></sst>",
        "xl/worksheets/sheet1.xml": f"<worksheet {SPREADSHEET}>{cells}</worksheet>",
    }
    return xlsx_with(parts)


def merged_everywhere():
    merged = '<sheetData/><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'
    return xlsx_with({"xl/worksheets/sheet1.xml": f"<worksheet {SPREADSHEET}>{merged}</worksheet>"})


def xlsx_with(parts):
    with (
        zipfile.ZipFile(io.BytesIO(as_xlsx([["name"]]))) as plain,
        zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name in {*plain.namelist(), *parts}:
            archive.writestr(name, parts.get(name) or plain.read(name))
    return data.getvalue()


def repeated(value, columns, rows):
    cell = ods_cell(value, numbercolumnsrepeated=columns)
    return as_ods([HEADER.split(","), ods_row([cell], numberrowsrepeated=rows)])


def repeated_spaces():
    cell = ods_cell("x")
    cell.firstChild.addElement(odf.text.S(c=2_000_000_000))
    return as_ods([[cell]])


def png(width, height, pixels=b""):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + pixels) + chunk(b"IEND")


CASES = {
    "big.yaml": (lambda: "#" * 11_000_000, "10 MB"),
    "aliases.yaml": (alias_bomb, "10 MB"),
    "zipped.xlsx": (zip_bomb, "10 MB"),
    "far.xlsx": (far_cell, "2,000,000 cells"),
    "far-on-each.xlsx": (far_cell_on_each_sheet, "2,000,000 cells"),
    "shared.xlsx": (shared_text, "10 MB"),
    "merged.xlsx": (merged_everywhere, "10 MB"),
    "repeated.ods": (lambda: repeated(1, 9000, 9000), "10 MB"),
    "repeated-text.ods": (lambda: repeated("x" * 9000, 1000, 1000), "10 MB"),
    "repeated-rows.ods": (lambda: repeated(6, 1, 300_000), "10,000 documents"),
    "repeated-spaces.ods": (repeated_spaces, "10 MB"),
    "accents.yaml": (lambda: f"{WREN}notes: a" + "\u0301\u0316" * 200_000, "10,000 or fewer"),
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
    if sys.platform == "linux":  # macOS refuses such a limit.
        resource.setrlimit(resource.RLIMIT_DATA, (500 * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


@pytest.mark.parametrize("name", CASES)
def test_past_a_limit_input_is_refused(write, name):
    make, limit = CASES[name]
    write(png(10_001, 10_000), "huge.png")
    command = [*COMMAND, "build", write(make(), name)]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert result.returncode == 1
    assert result.stderr.startswith(name) and limit in result.stderr
    assert "output" not in files_in(".")


def test_the_limits_themselves_are_allowed(check):
    read = check(f"name: {'n' * 200}\n{STATS}notes: {'n' * 10_000}\ninventory: [{'a,' * 200}]").one
    assert (len(read["name"]), len(read["notes"]), len(read["inventory"])) == (200, 10_000, 200)
