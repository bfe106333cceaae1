"""The desk's words."""

from ..files import translations


def languages() -> list[str]:
    return translations.languages()


def read(language: str) -> translations.Words:
    return translations.read(language, "desk")
