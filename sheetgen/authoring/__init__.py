"""Write files for people to edit: starters, pregens and the schema."""
