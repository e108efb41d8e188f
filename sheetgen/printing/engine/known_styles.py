"""Let a layout use the styles that earlier ones have worked out.

WeasyPrint works out each property of a style when it is first asked for, which is a quarter of a
sheet's time. It shares a style among elements that are styled alike, but only within one document.
"""

from collections.abc import Hashable
from typing import Any

from weasyprint import DEFAULT_OPTIONS, Document

KnownStyles = dict[Hashable, Any]

_MOST_KNOWN = 3000  # A sheet has about 100. The editor may run for days.
_IN_THE_HTML = 3  # The rank of such a declaration in the cascade.


def laid_out(html: Any, fonts: Any, stylesheets: list[Any], known: KnownStyles) -> Any:
    """Do as `html.render` does, and also add to `known`."""
    if len(known) > _MOST_KNOWN:
        known.clear()
    options = {**DEFAULT_OPTIONS, "stylesheets": stylesheets, "known_styles": known}
    return _Document._render(html, fonts, None, None, options)


class _Document(Document):  # type: ignore[misc]
    @classmethod
    def _build_layout_context(cls, *arguments: Any) -> Any:
        context = super()._build_layout_context(*arguments)
        _swap(context.style_for.get_computed_styles(), arguments[-1]["known_styles"])
        return context


def _swap(styles: dict[tuple[Any, str | None], Any], known: KnownStyles) -> None:
    """Swap each style for its known equal. A parent comes before its children in `styles`."""
    swapped: dict[int, Any] = {}
    for (element, pseudo_element), style in list(styles.items()):
        if pseudo_element:
            continue
        if id(style) not in swapped:
            style.parent_style = swapped.get(id(style.parent_style))
            swapped[id(style)] = known.setdefault(_key(element, style), style)
        styles[element, None] = swapped[id(style)]


def _key(element: Any, style: Any) -> Hashable:
    """Return what tells a style from others.

    A style sheet is parsed once, so its values go by identity. The HTML's are always new.
    """
    values = (
        (name, repr(value) if origin == _IN_THE_HTML else id(value))
        for name, (value, (origin, *_)) in style.cascaded.items()
    )
    return id(style.parent_style), element.get("style"), *values
