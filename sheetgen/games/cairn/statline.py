"""Cairn's one-line form of a foe: `4 HP, 1 Armor, 8 STR, 14 DEX, 8 WIL, spear (d6)`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from sheetgen.core.words import (
    closest,
    listed,
    mask_brackets,
    quoted,
    split_outside_brackets,
    without_emphasis,
)
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.brackets import Brackets, Split
from sheetgen.games.cairn.damage import DAMAGE
from sheetgen.games.cairn.defense import ATTACK_TYPES

_LABELS = {"hp": "hp", "armor": "armor", "armour": "armor", "will": "wil"}
_LABELS |= {word: short for short, long in rules.ATTRIBUTES.items() for word in (short, long)}
_LABEL = rf"(?<![^\W\d])(?:{'|'.join(sorted(_LABELS, key=len, reverse=True))})(?![^\W\d])"
# Anything that starts like a number, so that `4-6 HP` is questioned rather than read as 6.
_NUMBER = (
    r"(?:[-+~–]|(?<![^\W\d])d)?[0-9]"
    r"(?:[0-9]|(?:[.d]| to | or | ?[-–/+] ?)(?=[0-9]))*[+?%]?"
)
_TOKEN = re.compile(rf"({_LABEL})|({_NUMBER})", re.IGNORECASE)
_BETWEEN_TOKENS = re.compile(r"[\s:=.]*")
_JOINT = re.compile(r"(?i)^(?:[\s.&/]|(?:or|and)\b)+")
_PROSE = re.compile(r"(?i)critical damage|\bsaves?\b")


def _doubts(attack: Split) -> Iterator[str]:
    for words in attack.unknown:
        if "type" not in attack.found and (meant := closest(words, ATTACK_TYPES, 0.75)):
            yield f'{quoted(words)} is kept as a note; did you mean "{meant}"?'


ATTACK_TAGS = Brackets(
    {
        "damage": rf"({DAMAGE})(?: damage| dmg)?",
        "type": f"({'|'.join(ATTACK_TYPES)})",
        "blast": "blast",
    },
    _doubts,
)


@dataclass
class Statline:
    scores: dict[str, int] = field(default_factory=dict)
    attacks: list[str] = field(default_factory=list)  # Each in its short form.
    detachment: bool = False
    notes: list[str] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def parse(typed: str) -> Statline:
    line = Statline()
    text = re.sub(r"[^\S\n]+", " ", without_emphasis(typed))
    text = re.sub(r"\\(?=\s|$)", "", text)  # It ends a line of Markdown.
    text = re.sub(rf"\[({DAMAGE}[^\[\]]*)\]", r"(\1)", text)
    text = re.sub(r"(?i)\bhit (?:protection|points?)\b", "HP", text)
    if number := re.search(rf"(?i)(?<![\w,])[0-9]+,[0-9]{{3}} ?{_LABEL}", mask_brackets(text)):
        line.mistakes.append(f"{quoted(number[0])} could be one number or two; remove its comma")
        return line
    for segment in split_outside_brackets(text, ",;|•\n"):
        for piece in _pieces(segment):
            _read_piece(line, piece)
    missing = [score.upper() for score in ("hp", *rules.ATTRIBUTES) if score not in line.scores]
    lacking = listed(missing or ["Armor"], "or")
    for note in line.notes:
        masked = mask_brackets(note)
        named = {_LABELS[label.lower()] for label in re.findall(f"(?i){_LABEL}", masked)}
        if re.search(r"(?<![d0-9])[0-9]", masked) and (missing or named - line.scores.keys()):
            line.doubts.append(
                f"{quoted(note)} is kept as a note, and there is no {lacking}; "
                'write a score of the foe\'s own between commas, as in ", 8 WIL,"'
            )
    return line


def _pieces(segment: str) -> Iterator[str]:
    """An attack ends at its bracket, so `peck or scratch (d4)` is one piece."""
    start, masked = 0, mask_brackets(segment)
    for bracket in re.finditer(r"\(_*\)(?: ?\(_*\))*", masked):
        if _PROSE.search(masked, start, bracket.start()):
            break
        if ATTACK_TAGS.split(segment[bracket.start() : bracket.end()]).found:
            yield segment[start : bracket.end()]
            start = bracket.end()
    yield segment[start:]


def _read_piece(line: Statline, piece: str) -> None:
    piece = _JOINT.sub("", piece).strip()
    # A pasted line often starts with the foe's name.
    named = re.match(r"(?i)([^():0-9]+?)[:.–—-]? +(?=[0-9]+ ?hp\b|hp:? ?[0-9])", piece)
    if named and not line.scores and not line.attacks and not _TOKEN.search(named[1]):
        line.notes.append(named[1].strip())
        piece = piece[named.end() :]
    rest = _JOINT.sub("", _take_scores(line, piece)).strip(" .")
    if marked := re.match(r"(?i)\(?detachment\)?(?: +(?=.*\()|$)", rest):
        line.detachment, rest = True, rest[marked.end() :]
    if attack := _as_attack(rest):
        line.attacks.append(attack)
    elif line.attacks and rest.lower() in (*ATTACK_TYPES, "blast"):
        line.attacks[-1] += f" ({rest})"
    elif rest:
        # Brackets after a score explain it: `1 Armor (shield)`.
        line.notes.append(piece if rest.startswith("(") else rest)


def _as_attack(words: str) -> str | None:
    if _PROSE.search(mask_brackets(words)):
        return None
    split, bare = ATTACK_TAGS.split(words), re.fullmatch(rf"([^()]*?) ({DAMAGE})", words)
    if split.found.keys() & {"damage", "type"}:
        return words if split.title else f"Attack {words}"
    return f"{bare[1]} ({bare[2]})" if bare and len(bare[1].split()) < 4 else None


def _take_scores(line: Statline, piece: str) -> str:
    """Read the labels and numbers that a piece starts with, and return the rest of it."""
    tokens: list[re.Match[str]] = []
    end = 0
    while token := _TOKEN.match(piece, _skip(piece, end)):
        tokens.append(token)
        end = token.end()
    if len(tokens) % 2 and re.match(r"-?\s*[^\W\d]", piece[end:]):
        tokens.pop()  # It belongs to the words after it: `2 claws (d6)`, `WIL save`.
        end = tokens[-1].end() if tokens else 0
    typed, rest = quoted(piece[:end].strip()), piece[end:]
    pairs = list(zip(tokens[::2], tokens[1::2], strict=False))
    if len(tokens) == 1 and not re.fullmatch(r"[0-9]+", tokens[0][0]):
        return piece
    if len(tokens) % 2 or any(first.lastindex == second.lastindex for first, second in pairs):
        line.mistakes.append(
            f'cannot tell what each number in {typed} belongs to; write them as "4 HP, 8 STR"'
        )
        return rest
    is_sentence = re.match(r"(?i) *(?!detachment|or |and )[^\W\d]", rest) and not _as_attack(rest)
    if len(pairs) == 1 and is_sentence:  # As in `3 STR drained on a hit`.
        return piece
    for first, second in pairs:
        label, number = _LABELS[(first[1] or second[1]).lower()], first[2] or second[2]
        typed = quoted(piece[first.start() : second.end()])
        if not re.fullmatch(r"\+?[0-9]{1,9}", number):
            line.mistakes.append(f"{typed} is not one whole number; write the one to print")
        elif line.scores.setdefault(label, int(number)) != int(number):
            line.mistakes.append(f"{typed} comes after another {label.upper()}; keep one of them")
    return rest


def _skip(piece: str, at: int) -> int:
    gap = _BETWEEN_TOKENS.match(piece, at)
    return gap.end() if gap else at
