"""This package turns files into validated documents, and has the table of their kinds."""
