"""What the report says, in one language."""

from datetime import date
from functools import cache

from ..files import translations
from ..records.counts import ALL_KINDS
from .needs import TOO_HARD, Need
from .pupils import Pupil

EXAMPLES = {
    "add-within-ten": "4 + 3",
    "add-across-ten": "8 + 5",
    "add-two-digit": "24 + 13",
    "subtract-within-ten": "9 − 4",
    "subtract-across-ten": "13 − 5",
    "subtract-two-digit": "41 − 17",
    "add-three-digit": "240 + 130",
    "subtract-three-digit": "410 − 170",
    "multiply": "6 × 7",
    "divide": "42 ÷ 7",
    "sign": "+ ↔ −",
    "off-by-one": "± 1",
    "off-by-ten": "± 10",
}


def languages() -> list[str]:
    return translations.languages()


def read(language: str) -> translations.Words:
    return translations.read(language, "report")


@cache
def _day(day: date, parts: str, language: str) -> str:
    from babel.dates import format_skeleton  # slow to load, and the terminal shows no dates

    said = format_skeleton(parts, day, locale=language)
    return said.replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")  # the font lacks it


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = language if language in languages() else "en"
        self._texts = read("en") | read(self._locale)

    def __call__(self, key: str, **values: object) -> str:
        return self._texts[key].format(**values)

    def name(self, pupil: Pupil | None) -> str:
        return (pupil.name or self("pupil", number=pupil.number)) if pupil else self("whole_class")

    def percent(self, part: float, whole: float = 1) -> str:
        return self("percent", number=round(100 * part / whole))

    def day(self, day: date, year: bool = True) -> str:
        return _day(day, "yMMMd" if year else "MMMd", self._locale)

    def example(self, topic: str) -> str:
        """With × and ÷ as the language's schools write them."""
        return EXAMPLES.get(topic, "").translate(str.maketrans("×÷", self("signs")))

    def evidence(self, need: Need) -> str:
        key = "hard" if need.topic == TOO_HARD else "kind" if need.topic in ALL_KINDS else "slip"
        usual = self.percent(need.usual)
        share = self.percent(need.seen, need.among)
        return self(f"seen_{key}", count=need.seen, among=need.among, share=share, usual=usual)
