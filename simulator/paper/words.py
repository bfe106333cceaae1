"""What the paper says, in one language."""

from .. import LANGUAGES
from ..errors import UserError

_SECTION = "[paper]"

Words = dict[str, str]


def read(language: str) -> Words:
    """The `key = text` lines that follow `[paper]` in the language's file."""
    path = LANGUAGES / f"{language}.txt"
    text = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
    lines = [line.strip() for line in text.splitlines()]
    if _SECTION not in lines:
        return {}
    pairs = [line.partition("=") for line in lines[lines.index(_SECTION) + 1 :]]
    return {key.strip(): said.strip() for key, sign, said in pairs if sign and key[:1] != "#"}


def load(language: str) -> Words:
    """`read`, refusing a translation that is not finished."""
    words = read(language)
    for key in read("en"):
        if not words.get(key):
            raise UserError(
                f"{language}.txt has no text for {key!r} under {_SECTION}; "
                "add it, or choose another --language"
            )
    return words
