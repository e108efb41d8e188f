"""Validate nodes. A shape reads a value, writes it back and gives its schema."""
