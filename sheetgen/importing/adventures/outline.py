"""Read a book's Markdown, or its plain text, as lines that know their headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise
from statistics import median

from sheetgen.core import limits
from sheetgen.core.words import without_emphasis

# Front matter, and comments.
_HIDDEN = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.+\n){0,50}?---\n|<!--(?s:.{0,5000}?)-->")
_START = re.compile(
    r"(?P<indent>[ \t]*)(?:> ?)*"
    r"(?:(?P<heading>#{1,6})(?: |$)|(?P<bullet>[-*+](?=\s|$)|[•◦▪●]|[0-9]{1,3}[.)](?=\s)))?"
)
# These have no words: a rule, a code fence, or a mark for some program.
_RULE = re.compile(r"[-*_= ]{3,}|```\w*|:::.*|\{:.*\}")
_PAGE_NUMBER = re.compile(r"[0-9]{1,3}")
_LINK = re.compile(r"!?\[([^\[\]]{0,300})\]\((?:https?:|\.{0,2}/|#|[\w./-]+\.\w)[^\s()]{0,2000}\)")
_ESCAPE = re.compile(r"\\(?=[^\w\s*])")
_HARD_BREAK = re.compile(r"(?:\\|  |<br ?/?>)$")
_SENTENCE_END = re.compile(r"[.!?:][\"”’*_)]{0,4}$")
_LONGEST_TITLE = 8  # In words.


@dataclass(frozen=True)
class BookLine:
    """Holds one line of a book.

    Its `text` keeps its bold and italic, but not the marks that make it a heading or a list.
    """

    number: int
    text: str
    level: int = 0  # A heading has one from 1 to 6.
    bullet: str = ""  # It is "-", a number such as "3.", or "|" for a table's row.
    indent: int = 0
    after_gap: bool = False
    has_hard_break: bool = False
    under: tuple["BookLine", ...] = ()  # The headings that it stands under, the outermost first.

    @property
    def plain(self) -> str:
        return without_emphasis(self.text).strip()

    @property
    def cells(self) -> list[str]:
        """Return a row's cells, from the first that is no number. Other lines have none."""
        cells = [cell.strip() for cell in self.text.strip("|").split("|")]
        worded = dropwhile(lambda cell: not re.search(r"[^\W\d_]", cell), cells)
        return list(filter(None, worded)) if self.bullet == "|" else []

    @property
    def is_bold(self) -> bool:
        return self.text.startswith(("**", "__"))

    @property
    def is_short(self) -> bool:
        """Tell whether it is short enough for a name, and is no sentence."""
        words = self.plain.split(maxsplit=_LONGEST_TITLE)
        is_in_brackets = self.plain.startswith("(") and self.plain.endswith(")")
        is_prose = self.plain.endswith((".", "!", "?", ",", ";")) or ": " in self.plain
        return 0 < len(words) <= _LONGEST_TITLE and not (is_in_brackets or is_prose)

    @property
    def is_title(self) -> bool:
        """Tell whether it may be a heading that has no marks: it is bold, or in capitals."""
        words = re.findall(r"[^\W\d_][\w'’-]*", re.sub(r"\([^()]*\)", "", self.plain[:200]))
        capitals = [*words[:1], *(word for word in words if len(word) > 4), *words[-1:]]
        has_capitals = bool(words) and all(word[0].isupper() for word in capitals)
        stands_out = has_capitals or (self.is_bold and not self.plain[:1].islower())
        return self.is_short and self.bullet not in ("-", "|") and stands_out

    def may_run_on_to(self, other: "BookLine") -> bool:
        is_marked = other.level or other.bullet or other.after_gap
        return not (self.level or self.bullet == "|" or self.has_hard_break or is_marked)


Lines = Sequence[BookLine]


def lines_of(text: str) -> list[BookLine]:
    """Return the lines that have words. Each keeps its number in the file."""
    lines = []
    under: tuple[BookLine, ...] = ()
    for line in _worded(_HIDDEN.sub(lambda found: "\n" * found[0].count("\n"), text)):
        if line.level:
            under = tuple(each for each in under if each.level < line.level)
        lines.append(replace(line, under=under))
        if line.level:
            under += (line,)
    return lines


def _worded(text: str) -> Iterator[BookLine]:
    after_gap = True
    for number, (typed, below) in _without_page_breaks(text):
        start = _START.match(typed)
        assert start
        words = _HARD_BREAK.sub("", typed[start.end() :].rstrip())
        words = " ".join(_ESCAPE.sub("", _LINK.sub(r"\1", words)).split())
        if not words or _RULE.fullmatch(typed.strip()):
            after_gap = True
        else:
            bullet = start["bullet"] or ""
            if words[0] == "|":
                bullet = "|"
            elif bullet and not bullet[0].isdigit():
                bullet = "-"
            line = BookLine(
                number,
                words[: limits.TEXT + 1],  # More is slow to read, and is refused in any entry.
                level=len(start["heading"] or ""),
                bullet=bullet,
                indent=len(start["indent"].expandtabs(4)),
                after_gap=after_gap,
                has_hard_break=bool(_HARD_BREAK.search(typed)),
            )
            if re.fullmatch("={3,}|-{3,}", below) and after_gap and line.is_title:  # Underlined.
                line = replace(line, level=1 if "=" in below else 2)
            yield line
            after_gap = False


def _without_page_breaks(text: str) -> Iterator[tuple[int, tuple[str, str]]]:
    """Yield each line's number, with it and the next. A sentence may go on past a page's end.

    A page's number is left out, and so is a line that stands beside several of those.
    """
    lines = text.split("\n")
    worded = [index for index, line in enumerate(lines) if line.strip()]
    breaks = {index for index in worded if _PAGE_NUMBER.fullmatch(lines[index].strip())}
    beside = set()
    for above, below in pairwise(worded):
        if above in breaks:
            beside.add(below)
        elif below in breaks:
            beside.add(above)
    uses = Counter(lines[index] for index in beside if not re.search("[0-9]", lines[index]))
    headers = {line for line in uses if uses[line] > 1 and BookLine(0, line).is_title}
    left_out = breaks | {index for index in beside if lines[index] in headers}
    for above, below in pairwise([index for index in worded if index not in left_out]):
        is_cut = lines[above].rstrip().endswith(",") or lines[below].lstrip()[0].islower()
        if is_cut and not left_out.isdisjoint(range(above, below)):
            left_out.update(range(above + 1, below))
    for index, pair in enumerate(pairwise([*lines, ""])):
        if index not in left_out:
            yield index + 1, pair


def belongs_to(owner: BookLine, lines: Lines, index: int) -> bool:
    """Tell whether the line at `index` goes on with the text below `owner`."""
    line = lines[index]
    if line.level:
        return False
    if owner.level:
        return True
    if owner.bullet:
        return line.indent > owner.indent or not (line.bullet or line.after_gap)
    starts_a_text = any(not each.after_gap for each in lines[index + 1 : index + 2])
    has_marks = line.under or lines[index - 1].has_hard_break
    # In plain text a lone word, such as `Darkvision`, is more often an ability than a room.
    may_be_a_room = line.is_title and (" " in line.plain or line.plain.isupper())
    if may_be_a_room and starts_a_text and not has_marks:
        return False
    return bool(line.bullet or line.indent > owner.indent or not line.after_gap)


def wrap_width(lines: Lines) -> float:
    """Tell how wide the text was set, from the lines that plainly wrap."""
    widths = []
    for line, below in pairwise(lines):
        if _is_cut(line, below) and below.text[0].islower():
            widths.append(len(line.text))
    return median(widths) if widths else float("inf")


def unwrapped(lines: Lines, width: float) -> list[BookLine]:
    """Join the lines that wrap in mid-sentence."""
    runs: list[list[BookLine]] = []
    for line in lines:
        if runs and _wraps(runs[-1][-1], line, width):
            runs[-1].append(line)
        else:
            runs.append([line])
    return [replace(run[0], text=joined([each.text for each in run])) for run in runs]


def joined(texts: Sequence[str]) -> str:
    """Join lines into one.

    A hyphen at a line's end is kept, since `non-magical` looks just like a broken word.
    """
    return re.sub(r"(?<=[^\W\d_]-)\n", "", "\n".join(texts)).replace("\n", " ")


def _is_cut(line: BookLine, below: BookLine) -> bool:
    return line.may_run_on_to(below) and not _SENTENCE_END.search(line.text[-5:])


def _wraps(line: BookLine, below: BookLine, width: float) -> bool:
    first_word = below.text.partition(" ")[0]
    # A line may be somewhat short of the usual and still be full, as letters differ in width.
    is_full = len(line.text) + len(first_word) >= 0.9 * width
    is_label = re.match(r"[^.,:]{1,30}:", below.text)
    goes_on = below.plain[:1].islower() or line.text.endswith(",") or below.text[0] == "("
    is_after_a_number = line.text[-1].isdigit() and first_word.isupper()  # `heals d6`, `STR.`
    return _is_cut(line, below) and (goes_on or is_after_a_number or (is_full and not is_label))


def as_markdown(lines: Lines) -> str:
    """Write lines as a note. A list of one needs no dash."""
    if len(lines) == 1 and lines[0].bullet == "-":
        return lines[0].text
    margin = min((line.indent for line in lines if line.bullet), default=0)
    written = []
    for line in lines:
        indent = "  " if line.bullet and line.indent > margin + 1 else ""
        bullet = f"{line.bullet} " if line.bullet not in ("", "|") else ""
        written.append(f"{indent}{bullet}{line.text}")
    return "\n".join(written)
