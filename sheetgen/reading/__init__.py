"""Turn bytes into plain data, with a place for each value. No game is known here."""
