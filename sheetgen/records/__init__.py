"""Nodes to validated values. A shape reads a value, writes it back and gives its JSON Schema."""
