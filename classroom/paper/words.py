"""What the paper says, in one language."""

from ..files import translations
from ..files.errors import UserError

Words = translations.Words


def read(language: str) -> Words:
    known = language in translations.languages()
    return translations.read(language, "paper") if known else {}


def load(language: str) -> Words:
    """`read`, refusing a translation that is not finished."""
    words = read(language)
    for key in read("en"):
        if not words.get(key):
            raise UserError(
                f"{language}.txt has no text for {key!r} under [paper]; "
                "add it, or choose another --language"
            )
    # As the game's own screen writes them.
    return words | {"signs": "+−" + translations.read(language).get("signs", "×÷")}


def world_name(language: str, world: int) -> str:
    """As the game's own screen has it."""
    return translations.read(language).get(f"world_{world}", "")
