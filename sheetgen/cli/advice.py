"""Word each hint as the option or the command that helps."""

import re

from sheetgen.core.hints import Hint
from sheetgen.core.words import listed, some_of

_MOST_HEADERS_NAMED = 40
# A shell would act on these between double quotes. --column matches a header without them.
_FOR_A_SHELL = re.compile(r'["“”$`\\!%]')
_ADVICE = {
    "change the reading": '\nTo change that, add --column "HEADER=KEY"',
    "import answers": "; `sheetgen import` reads a form, and leaves out what is private",
    "deal pregens": "; `sheetgen import` gives a pregen to a player who has none",
    "choose its character": (
        "; import it into a folder that has its YAML file and no namesake, "
        "or drop it on the editor, where you can choose the file"
    ),
    "split commas": " or add --split-commas",
    "start a file": "; `sheetgen new` writes one to start from",
    "import it": "; `sheetgen import` takes the foes and items out of an adventure's text",
    "other output": ". To write somewhere else, choose another place with -o",
    "fewer workers": "; try again with --jobs 1",
    "print from a browser": "\nOr add --format html, and print that file from your browser.",
}


def advice(hint: Hint) -> str:
    headers = list(map(_for_a_shell, hint.headers))
    if hint.remedy == "choose a column":
        choices = dict.fromkeys(f'--column "{header}={hint.keys[0]}"' for header in headers)
        return f"; add {listed(choices, 'or')}"
    if hint.remedy == "missing columns":
        words = ", or name one with " + " ".join(f'--column "HEADER={key}"' for key in hint.keys)
        if headers:
            named = some_of([f'"{header}"' for header in headers], _MOST_HEADERS_NAMED)
            words += f". The headers are {named}"
        return words
    return _ADVICE[hint.remedy]


def _for_a_shell(header: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in header[:500])
    return " ".join(_FOR_A_SHELL.sub(" ", printable).split())
