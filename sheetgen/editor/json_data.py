"""Name what goes to the browser and comes from it."""

from typing import Any

Json = dict[str, Any]
