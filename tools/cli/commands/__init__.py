"""One module a subcommand: its docstring, `EXAMPLE`, `add_arguments(parser)` and `run(flags)`."""
