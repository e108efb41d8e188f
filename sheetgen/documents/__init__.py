"""Files to validated documents, and the table of their kinds."""
