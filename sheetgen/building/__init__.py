"""Turn many documents into many files, with workers and safe writing."""
