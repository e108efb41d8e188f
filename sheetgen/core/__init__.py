"""Every other package uses these: problems, limits, dice, options and wording."""
