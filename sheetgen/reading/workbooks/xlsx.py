"""This surveys the sheets of an Excel workbook."""

import re
from decimal import ROUND_HALF_UP, Decimal
from xml.etree.ElementTree import Element

from sheetgen.reading.workbooks.survey import SheetSurvey, Survey

_AS_TYPED = ("General", "@")
# The formats that have a number and no definition in the file (ECMA-376, 18.8.30).
_BUILT_IN = {0: "General", 1: "0", 2: "0.00", 3: "#,##0", 9: "0%", 10: "0.00%", 49: "@"}
_PLAIN_NUMBER = re.compile(r"(?P<grouping>#,##)?(?P<digits>0{1,15})(?:\.(?P<decimals>0{1,9}))?%?")


def survey_sheets(survey: Survey) -> None:
    """It does nothing for an ods."""
    targets = {
        each.get("Id"): each.get("Target") for each in survey.xml("xl/_rels/workbook.xml.rels")
    }
    lengths = [sum(map(len, text.itertext())) for text in survey.xml("xl/sharedStrings.xml")]
    formats = _formats(survey.xml("xl/styles.xml"))
    for entry in survey.xml("xl/workbook.xml").iterfind(".//{*}sheet"):
        link = next(value for name, value in entry.attrib.items() if name.endswith("}id"))
        path = (targets[link] or "").removeprefix("/").removeprefix("xl/")
        reader = _SheetReader(survey, survey.sheets[entry.attrib["name"]], lengths, formats)
        reader.read(survey.xml(f"xl/{path}"))


class _SheetReader:
    def __init__(
        self, survey: Survey, sheet: SheetSurvey, shared_lengths: list[int], formats: list[str]
    ) -> None:
        self._survey = survey
        self._sheet = sheet
        self._shared_lengths = shared_lengths
        self._formats = formats

    def read(self, xml: Element) -> None:
        # A row or a cell may leave out its address, and then follows the last.
        index = -1
        for row in xml.iterfind(".//{*}row"):
            index = int(row.get("r", index + 2)) - 1
            at = (index, -1)
            for cell in row:
                at = _position(cell.attrib["r"]) if "r" in cell.attrib else (index, at[1] + 1)
                if len(cell):
                    self._read_cell(cell, at)
            if any(map(len, row)):
                self._survey.count_rows(1)
            if row.get("hidden") in ("1", "true"):
                self._sheet.hidden_rows.add(index)
        for merged in xml.iterfind(".//{*}mergeCell"):
            first, _, last = merged.attrib["ref"].partition(":")
            top, column = _position(first)
            self._sheet.merged.append((top, _position(last or first)[0], column))

    def _read_cell(self, cell: Element, at: tuple[int, int]) -> None:
        value = cell.findtext("{*}v") or ""
        sort = cell.get("t", "n")
        is_shared = sort == "s" and value
        length = self._shared_lengths[int(value)] if is_shared else sum(map(len, cell.itertext()))
        self._survey.count_extent(self._sheet, at[0] + 1, at[1] + 1)
        self._survey.count_text(length, times=1)
        is_unsolved = cell.find("{*}f") is not None and not value and sort != "str"
        if sort == "e" or is_unsolved:
            self._survey.report.warn(
                self._survey.place,
                f"the formula in cell {cell.get('r')} has no value, so it was read as empty; "
                "correct it in your spreadsheet program and save again",
            )
        style = int(cell.get("s", 0))
        format = self._formats[style] if style < len(self._formats) else "General"
        if sort in ("n", "d") and value and format not in _AS_TYPED:
            self._sheet.shown[at] = _shown(value, format)


def _position(address: str) -> tuple[int, int]:
    """`C2` is row 1 and column 2."""
    letters = address.rstrip("0123456789")
    column = 0
    for letter in letters.upper()[:9]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(address.removeprefix(letters)) - 1, column - 1


def _formats(styles: Element) -> list[str]:
    codes = dict(_BUILT_IN)
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        code = own.attrib["formatCode"]
        codes[int(own.attrib["numFmtId"])] = "General" if code.lower() == "general" else code
    cell_styles = styles.iterfind("{*}cellXfs/{*}xf")
    return [codes.get(int(style.get("numFmtId", 0)), "") for style in cell_styles]


def _shown(value: str, format: str) -> str | None:
    """A number shows as `007` or `50%`. A date has None, as each country shows it differently."""
    parts = _PLAIN_NUMBER.fullmatch(format)
    if not parts or not re.fullmatch(r"[0-9]{1,15}(\.[0-9]+)?(E-[0-9])?", value):
        return None
    percent = "%" if format.endswith("%") else ""
    decimals = len(parts["decimals"] or "")
    number = Decimal(value) * (100 if percent else 1)
    rounded = number.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
    whole, point, fraction = f"{rounded:{',' if parts['grouping'] else ''}f}".partition(".")
    return whole.zfill(len(parts["digits"])) + point + fraction + percent
