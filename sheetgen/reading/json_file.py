"""Read JSON as nodes. `json` judges the syntax, and the YAML reader finds each value's place."""

import json
import re
from pathlib import Path

from sheetgen.core.problems import Place, Report
from sheetgen.reading.nodes import Nodes
from sheetgen.reading.yaml_file import read_yaml

_TEXT_NULL_OR_TAB = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|null|\t')
_ESCAPED_EMOJI = re.compile(r"(?i)\\\\|(\\ud[89ab]..\\ud[c-f]..)")


def read_json(text: str, file: Path) -> Nodes:
    try:
        json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        raise Place(file, error.lineno, error.colno).fatal(
            "the JSON breaks off here; look for a missing or spare comma, quote or bracket, "
            "or export the file again"
        ) from None
    except RecursionError:
        pass  # The YAML reader says where.
    return read_yaml(_TEXT_NULL_OR_TAB.sub(_as_yaml, text), file, Report())


def _as_yaml(found: re.Match[str]) -> str:
    """Respell what YAML would read otherwise, and keep it on its line."""
    if found[0] == "\t":
        return " "
    if found[0] == "null":
        return '""  '
    text = _ESCAPED_EMOJI.sub(lambda x: json.loads(f'"{x[1]}"') if x[1] else x[0], found[0])
    return text.replace("\n", "\\n\\\n")
