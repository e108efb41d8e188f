"""Hold what every other package uses: problems, limits, dice, options and wording."""
