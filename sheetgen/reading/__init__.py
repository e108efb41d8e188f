"""This package turns bytes into plain data, with a place for each value. It knows no game."""
