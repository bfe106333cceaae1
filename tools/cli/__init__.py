"""The `mathmaze` command: flags in, a call, text out."""
