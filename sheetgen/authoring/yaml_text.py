"""This writes plain data as YAML that a person would be glad to edit."""

from typing import Any

import yaml


class _Indented(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> Any:
        return super().represent_sequence(tag, sequence, False)


def yaml_text(data: dict[str, Any]) -> str:
    """Lists take a line an entry; the mappings inside go on one line."""
    nested = any(isinstance(value, dict | list) for value in data.values())
    style = None if nested else False
    return yaml.dump(
        data,
        None,
        _Indented,
        default_flow_style=style,
        sort_keys=False,
        allow_unicode=True,
        width=999,
    )
