"""Writing files for people to edit: starters, pregenerated characters and the schema."""
