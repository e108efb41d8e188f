"""Painted pages to the bytes of a PDF. Section numbers are those of ISO 32000-1."""
