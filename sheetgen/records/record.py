"""Read a record: a mapping with known keys, usually declared as a dataclass."""

import dataclasses
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar, dataclass_transform

from sheetgen.core.problems import Report
from sheetgen.core.words import Names, Texts, Values, closest, fold, quoted, suggest
from sheetgen.reading.nodes import Mapping, Node, Scalar, child_of, is_empty, is_null
from sheetgen.records.shape import Shape, Validated

Rule = Callable[[Validated, Report], None]

T = TypeVar("T")


@dataclass(frozen=True)
class Key:
    """Declares one key of a record. `about` describes it in the schema, and when it is missing."""

    shape: Shape
    about: str
    required: bool = False
    label: str = ""  # How messages name it, where that is not the key itself.
    aliases: Names = ()
    after: str = ""  # It and the keys below it follow this one, which a base class declares.


Keys = dict[str, Key]
Offered = dict[str, list[str]]  # The names that the editor offers, by the path of their key.


def key(
    shape: Shape | Callable[[Any], Shape],
    about: str,
    default: Any = dataclasses.MISSING,
    **details: Any,
) -> Any:
    """Declare a model's field. Without a default it is required; `dict` stands for an empty one.

    `shape` may be a function, which makes the shape from what `keys_of` is given.
    """
    details |= {"about": about, "required": default is dataclasses.MISSING}
    metadata = {"shape": shape, "details": details}
    if callable(default):
        return dataclasses.field(default_factory=default, metadata=metadata)
    return dataclasses.field(default=default, metadata=metadata)


@dataclass_transform(kw_only_default=True, frozen_default=True)
def frozen_model(declared: type[T]) -> type[T]:
    """Make the dataclass of what a record builds, whose fields are declared with `key`."""
    return dataclass(frozen=True, kw_only=True)(declared)


def keys_of(model: type, given: object = None) -> Keys:
    """Return the keys that a dataclass declares with `key`, in the order of a form."""
    keys: list[tuple[str, Key]] = []
    position = 0
    for declared in dataclasses.fields(model):
        if not declared.metadata:
            continue
        shape = declared.metadata["shape"]
        made = Key(shape(given) if callable(shape) else shape, **declared.metadata["details"])
        if made.after:
            position = [name for name, _ in keys].index(made.after) + 1
        keys.insert(position, (declared.name, made))
        position += 1
    return dict(keys)


@dataclass
class Record(Shape):
    """Takes a mapping with these `keys`, which `build` makes into a value."""

    noun: str
    keys: Keys
    build: Callable[..., Any] = dict
    # These judge several keys together.
    rules: Iterable[Rule] = ()
    # Rewrites a short form as keys, before anything is judged.
    expand: Callable[[Mapping, Report], Mapping] | None = None
    key_noun: str = "key"
    # The keys that `name: note` stands for, where the note is more than a note.
    short: Callable[[str, str], Texts | None] = lambda _name, _note: None
    # In a list between commas, a tag belongs to the entry before it: `Axe, d8, Rope`.
    is_a_tag: Callable[[str], bool] = lambda _phrase: False
    # Changes a key's value inside a name that has it as a tag, or else returns None.
    retagged: Callable[[str, str, str], str | None] = lambda _name, _key, _value: None
    # A model holds only what was typed. These work out what the long form shows in its place.
    derived: dict[str, Callable[[Any], Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Each way to spell a key, to its name.
        self.names = {
            spelling: name
            for name, known in self.keys.items()
            for spelling in (name, *known.aliases)
        }

    @classmethod
    def of(cls, model: type, noun: str, *rules: Rule, **details: Any) -> "Record":
        return cls(noun, keys_of(model), model, rules, **details)

    def read(self, node: Node, label: str, report: Report) -> Validated:
        record = Validated(node.place)
        errors_before = report.errors
        if not isinstance(node, Mapping):
            report.error(node.place, self._needs_keys(node, label))
            return record
        if self.expand:
            node = self.expand(node, report)
        given, misspelled = self._sort_keys(node, report)
        for name, known in self.keys.items():
            value = given.get(name)
            if value is None or is_empty(value):
                if known.required and name not in misspelled:
                    place = value.place if value else node.place.below(name)
                    wanted = known.label or quoted(name)
                    if wanted == "a title":
                        wanted += f' under "{name}:"'
                    report.error(place, f"{self.noun} needs {wanted} ({known.about})")
            elif known.required or not is_null(value):
                record.parts[name] = known.shape.read(value, known.label or name, report)
        for rule in self.rules:
            rule(record, report)
        if report.errors == errors_before:
            values = {str(name): part.value for name, part in record.parts.items()}
            record.value = self.build(**values)
        return record

    def _needs_keys(self, node: Node, label: str) -> str:
        example = f'"{next(iter(self.keys))}: ..." and so on'
        found = quoted(node.text) if isinstance(node, Scalar) else "a list"
        return f"{label} cannot be {found}; write {example}, with a space after each colon"

    def _sort_keys(self, node: Mapping, report: Report) -> tuple[dict[str, Node], set[str | None]]:
        """Return the values by name, and the names that an unknown key was probably meant as."""
        given: dict[str, Node] = {}
        lines: dict[str, int | None] = {}
        misspelled: set[str | None] = set()
        for typed, value in node.pairs:
            name = self.names.get(fold(typed.text))
            if name is not None and name not in given:
                given[name] = child_of(node.place, name, value)
                lines[name] = typed.place.line
                continue
            place = child_of(node.place, name or typed.text, typed).place
            if name is None:
                misspelled.add(closest(typed.text.partition(":")[0], self.keys))
                fix = self._fix_for_unknown(typed.text, value)
                report.error(place, f"unknown {self.key_noun} {quoted(typed.text)}; {fix}")
            else:
                fix = "keep one, or put --- between characters" if name == "name" else "keep one"
                report.error(
                    place,
                    f'"{name}" is given twice, on lines {lines[name]} and {place.line}; {fix}',
                )
        return given, misspelled

    def _fix_for_unknown(self, typed: str, value: Node) -> str:
        if ":" in typed:
            return "put a space after the colon"
        for name, known in self.keys.items():
            if isinstance(known.shape, Record) and fold(typed) in known.shape.names:
                return f'it belongs under "{name}:", indented'
        # In `{note: Old, but sharp}`, YAML takes "but sharp" for a key with no value.
        if is_empty(value) and not closest(typed, self.keys, 0.8):
            return 'if it is part of the text before it, put that whole text in "quotes"'
        return suggest(typed, self.keys)

    def write(self, value: Any) -> Values:
        typed = value if isinstance(value, dict) else vars(value)
        written = {}
        for name, known in self.keys.items():
            part = self.derived[name](value) if name in self.derived else typed.get(name)
            if part is None:
                continue
            plain = known.shape.write(part)
            if plain not in ("", {}):
                written[name] = plain
        return written
