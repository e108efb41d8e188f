"""The shape of a mapping with known keys, usually declared as a dataclass."""

import dataclasses
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from sheetgen.problems import Report
from sheetgen.reading.nodes import Mapping, Node, Scalar, is_empty
from sheetgen.shapes.shape import Reading, Schema, Shape, any_case
from sheetgen.words import closest, fold, listed, quoted, suggest

Rule = Callable[[Reading, Report], None]
Expand = Callable[[Mapping, Report], Mapping]


@dataclass(frozen=True)
class Key:
    shape: Shape
    about: str
    required: bool = False
    label: str = ""  # How messages name it, where that is not the key itself.
    aliases: tuple[str, ...] = ()


def key(shape: Shape, about: str, default: Any = dataclasses.MISSING, **details: Any) -> Any:
    """A model's field. Without a default it is required; `dict` stands for an empty one."""
    metadata = {"key": Key(shape, about, default is dataclasses.MISSING, **details)}
    if callable(default):
        return dataclasses.field(default_factory=default, metadata=metadata)
    return dataclasses.field(default=default, metadata=metadata)


def keys_of(model: type) -> dict[str, Key]:
    return {field.name: field.metadata["key"] for field in dataclasses.fields(model)}


@dataclass
class Record(Shape):
    """`expand` first rewrites a short form as keys; `rules` then judge several keys together."""

    noun: str
    keys: dict[str, Key]
    build: Callable[..., Any] = dict
    rules: Iterable[Rule] = ()
    expand: Expand | None = None
    key_noun: str = "key"
    # The keys that `name: note` stands for, where the note is more than a note.
    short: Callable[[str, str], dict[str, str] | None] = lambda _name, _note: None

    def __post_init__(self) -> None:
        self.names = {word: name for name, k in self.keys.items() for word in (name, *k.aliases)}

    @classmethod
    def of(cls, model: type, noun: str, *rules: Rule, **forms: Any) -> "Record":
        return cls(noun, keys_of(model), model, rules, **forms)

    def read(self, node: Node, label: str, report: Report) -> Reading:
        reading, errors = Reading(node.place), report.errors
        if not isinstance(node, Mapping):
            example = listed([*(f'"{name}: ..."' for name in list(self.keys)[:2]), "so on"])
            found = quoted(node.text) if isinstance(node, Scalar) else "a list"
            report.error(
                node.place,
                f"{label} cannot be {found}; write {example}, with a space after each colon",
            )
            return reading
        if self.expand:
            node = self.expand(node, report)
        given, misspelled = self._given(node, report)
        for name, known in self.keys.items():
            value = given.get(name)
            if value is None or is_empty(value):
                if known.required and name not in misspelled:
                    message = f"{self.noun} needs {known.label or quoted(name)} ({known.about})"
                    report.error((value or node).place, message)
            elif known.required or not (isinstance(value, Scalar) and value.null):
                reading.parts[name] = known.shape.read(value, known.label or name, report)
        for rule in self.rules:
            rule(reading, report)
        if report.errors == errors:
            reading.value = self.build(**{str(k): part.value for k, part in reading.parts.items()})
        return reading

    def _given(self, node: Mapping, report: Report) -> tuple[dict[str, Node], set[str | None]]:
        """The values by name, and the names that an unknown key was probably meant as."""
        given: dict[str, Node] = {}
        lines: dict[str, int | None] = {}
        misspelled: set[str | None] = set()
        for typed, value in node.pairs:
            name = self.names.get(fold(typed.text))
            if name is None:
                misspelled.add(closest(typed.text.partition(":")[0], self.keys))
                mend = self._mend(typed.text, value)
                report.error(typed.place, f"unknown {self.key_noun} {quoted(typed.text)}; {mend}")
            elif name in given:
                report.error(
                    typed.place,
                    f'"{name}" is given twice, on lines {lines[name]} and {typed.place.line}; '
                    + ("keep one, or put --- between characters" if name == "name" else "keep one"),
                )
            else:
                given[name], lines[name] = value, typed.place.line
        return given, misspelled

    def _mend(self, typed: str, value: Node) -> str:
        if ":" in typed:
            return "put a space after the colon"
        for name, known in self.keys.items():
            if isinstance(known.shape, Record) and fold(typed) in known.shape.names:
                return f'it belongs under "{name}:", indented'
        if is_empty(value) and not closest(typed, self.keys, 0.8):
            return 'if it is part of the text before it, put that whole text in "quotes"'
        return suggest(typed, self.keys)

    def write(self, value: Any) -> dict[str, Any]:
        values = value if isinstance(value, dict) else vars(value)
        given = (name for name in self.keys if values.get(name) is not None)
        written = {name: self.keys[name].shape.write(values[name]) for name in given}
        return {name: plain for name, plain in written.items() if plain not in ("", {})}

    def schema(self) -> Schema:
        properties, spellings, needed = {}, {}, []
        for name, known in self.keys.items():
            forms = [known.shape.schema(), *([] if known.required else [{"type": "null"}])]
            about = f"{known.about[0].upper()}{known.about[1:]}."
            properties[name] = {"description": about, "anyOf": forms}
            pattern = f"^({'|'.join(map(any_case, (name, *known.aliases)))})$"
            spellings[f"^(?!{name}$){pattern[1:]}"] = {"anyOf": forms}
            if known.required:
                # `required` alone would turn down `Name:`.
                spelled = {"not": {"propertyNames": {"not": {"pattern": pattern}}}}
                needed.append({"anyOf": [{"required": [name]}, spelled]})
        return {
            "type": "object",
            "properties": properties,
            "patternProperties": spellings,
            "additionalProperties": False,
            **({"allOf": needed} if needed else {}),
        }
