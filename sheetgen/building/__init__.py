"""Many documents to many files: what goes in each, their names, workers and safe writing."""
