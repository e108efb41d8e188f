"""sheetgen prints character sheets, foe cards and handouts for Rollbard and Cairn.

The names in `__all__` are the whole public API. Everything else may change.
"""

from sheetgen.api import load, render
from sheetgen.core.problems import Problem, SheetgenError, SheetgenWarning
from sheetgen.documents.document import Document

__version__ = "1.3.0"
__all__ = ["Document", "Problem", "SheetgenError", "SheetgenWarning", "load", "render"]
