"""Find, name and write files, in one way for every front."""
