"""Take the code fences off text that was pasted from a chat."""

import re
from pathlib import Path

from sheetgen.core.problems import Place, Report

_FIRST_FENCE = re.compile(r"\A\n*+( *+)```|^(?:```|~~~)", re.MULTILINE)


def unfence(text: str, file: Path, report: Report, between: str = "") -> str:
    """Blank out the fences and the chat around them, so that every line keeps its number.

    `between` goes where a second block opens: `---` makes each block a YAML document.
    """
    first = _FIRST_FENCE.search(text)
    # After an odd number of quotes, the fence is part of a text.
    if not first or text.count('"', 0, first.start()) % 2:
        return text
    indent = first[1] or ""
    fence = re.compile(rf"{indent}(?:```+|~~~+) ?\w*\s*")
    lines = text.split("\n")
    fences = [number for number, line in enumerate(lines) if fence.fullmatch(line)]
    if len(fences) > 1:  # One alone does not show which side is the chat.
        edges = [-1, *fences, len(lines)]
        for closing, opening in zip(edges[::2], edges[1::2], strict=False):
            outside = range(closing + 1, opening)
            if chat := [number for number in outside if lines[number].strip()]:
                report.warn(Place(file, chat[0] + 1, 1), "text outside the ``` fence is left out")
            for number in outside:
                lines[number] = ""
    for number in fences:
        lines[number] = ""
    for later_opening in fences[2::2]:
        lines[later_opening] = between
    return "\n".join(lines)
