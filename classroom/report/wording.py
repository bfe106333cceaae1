"""What the report says, in one language. The texts are in words/, and stay off the handheld."""

from datetime import date
from pathlib import Path

from mathmaze_core.pupils.answer import KINDS

from ..files import translations
from .needs import TOO_HARD, Need
from .pupils import Pupil

_FOLDER = Path(__file__).with_name("words")


def languages() -> list[str]:
    return translations.languages_in(_FOLDER)


def read(language: str) -> translations.Words:
    return translations.read(_FOLDER, language)


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language
        self._texts = read("en") | (read(language) if language in languages() else {})

    def __call__(self, key: str, **values: object) -> str:
        return self._texts[key].format(**values)

    def name(self, pupil: Pupil | None) -> str:
        return (pupil.name or self("pupil", number=pupil.number)) if pupil else self("whole_class")

    def percent(self, part: float, whole: float = 1) -> str:
        return self("percent", number=round(100 * part / whole))

    def day(self, day: date, key: str = "date") -> str:
        month = self("months").split()[day.month - 1]
        return self(key, day=day.day, month=month, year=day.year)

    def evidence(self, need: Need) -> str:
        key = "hard" if need.topic == TOO_HARD else "kind" if need.topic in KINDS else "slip"
        usual = self.percent(need.usual)
        share = self.percent(need.seen, need.among)
        return self(f"seen_{key}", count=need.seen, among=need.among, share=share, usual=usual)
