"""Mistakes by the user, as against faults of ours."""

import sys


class UserError(Exception):
    """Its text is one line that names the cause and the way out.

    The desk says it in the teacher's language, by `key`, with `details` filled in.
    """

    def __init__(self, text: str, key: str = "", details: tuple[object, ...] = ()) -> None:
        super().__init__(text)
        self.key = key
        self.details = tuple(map(str, details))


def warn(text: str) -> None:
    print(f"mathmaze: warning: {text}", file=sys.stderr)
