"""Turn files into validated documents, each of one of the kinds in `kinds`."""
