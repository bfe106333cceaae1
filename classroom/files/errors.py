"""Mistakes by the user, as against faults of ours."""

import sys


class UserError(Exception):
    """Its text is one line that names the cause and the way out."""


def warn(text: str) -> None:
    print(f"mathmaze: warning: {text}", file=sys.stderr)
