"""Validate nodes. A shape reads a value, and writes it back."""
