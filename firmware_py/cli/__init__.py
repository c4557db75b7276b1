"""The `starboard` command: one small module a subcommand."""
