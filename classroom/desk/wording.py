"""The desk's words."""

from pathlib import Path

from ..files import translations

_FOLDER = Path(__file__).with_name("words")


def languages() -> list[str]:
    return translations.languages_in(_FOLDER)


def read(language: str) -> translations.Words:
    return translations.read(_FOLDER, language)
