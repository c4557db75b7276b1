"""A page as JSON, for a program."""
