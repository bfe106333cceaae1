"""A teacher's own heading, checked before anything is drawn."""

import unicodedata

from ..files.errors import UserError
from .drawing.font import composed, lacking

# Even in capitals, that many fit the heading's box.
LONGEST = 500
_MOST_LINES = 4
_MOST_NAMED = 5


def printable(typed: str) -> str:
    title = composed(typed.replace("\r\n", "\n"))
    missing = lacking(title.replace("\n", ""))
    if missing:
        names = ", ".join(_name(character) for character in missing[:_MOST_NAMED])
        more = f" and {len(missing) - _MOST_NAMED} more" if missing[_MOST_NAMED:] else ""
        said = f"the font cannot print {names}{more}; take that out of --title"
        raise UserError(said, "title_unprintable", (" ".join(missing[:_MOST_NAMED]),))
    if len(title) > LONGEST:
        said = f"--title has {len(title)} characters; shorten it to {LONGEST}"
        raise UserError(said, "title_too_long")
    if title.count("\n") >= _MOST_LINES:
        raise UserError(f"--title has more than {_MOST_LINES} lines; join some", "title_too_long")
    return title


def _name(character: str) -> str:
    known = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"{character!r} ({known})"
