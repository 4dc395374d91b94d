"""The `triadwalk` command, one module a subcommand."""
