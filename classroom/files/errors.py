"""Mistakes by the user, as against faults of ours."""

import sys
from typing import Self


class UserError(Exception):
    """Its text is one line that names the cause and the way out.

    The desk says it in the teacher's language, by `key`, with `details` filled in.
    """

    def __init__(self, text: str, key: str = "", details: tuple[object, ...] = ()) -> None:
        super().__init__(text)
        self.key = key
        self.details = tuple(map(str, details))


class Caution(str):
    """A warning's text, with a key and details for the desk as a UserError has them."""

    key: str
    details: tuple[str, ...]

    def __new__(cls, text: str, key: str = "", *details: object) -> Self:
        made = super().__new__(cls, text)
        made.key, made.details = key, tuple(map(str, details))
        return made


def warn(text: str) -> None:
    print(f"mathmaze: warning: {text}", file=sys.stderr)
