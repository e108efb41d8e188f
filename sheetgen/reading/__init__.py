"""Bytes to plain data, with a place for each value. Knows no game."""
