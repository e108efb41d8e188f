"""Tell a table of people's answers, which may be private, by its cells and so in any language."""

import re

ADDRESS = re.compile(r"[^\s@<>()\[\],;:]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
# A cell that gives an address, unlike a story's sentence that only has one in it.
_ADDRESS_CELL = re.compile(rf"(?s)(?:[^@]{{0,40}}[<(]|mailto:)?{ADDRESS.pattern}.{{0,100}}")
TIME_CELL = re.compile(
    r"""
    \D{0,12}                                            # Monday, or January
    (?: \d{1,4} [-/.年] \ ? \d{1,2} [-/.月] \ ? \d{1,4}   # 2027/01/09
      | \d{1,2} \D{1,20} \d{4}                          # 9 janvier 2027
    )
    \D{1,12} \d{1,2} [:.h] \d\d                         # à 9h12
    .{0,30}
    """,
    re.VERBOSE,
)


def is_a_telltale(cell: str) -> bool:
    """Tell whether a cell holds an e-mail address, or a date with a time.

    >>> [is_a_telltale(x) for x in ("Ana <a@b.org>", "9.1.27 18:04", "9.1.27", "Ask a@b.org.")]
    [True, True, False, False]
    """
    return bool(_ADDRESS_CELL.fullmatch(cell.strip()) or TIME_CELL.fullmatch(cell.strip()))
