"""Reads the catalogues: a file for each language, with a `key = text` on each line."""

from .places import LANGUAGES

Words = dict[str, str]


def languages() -> list[str]:
    return sorted(path.stem for path in LANGUAGES.glob("[a-z]*.txt"))


def read(language: str, section: str = "") -> Words:
    """The texts under a line such as `[paper]`; or the screen's, which come before the first."""
    text = (LANGUAGES / f"{language}.txt").read_text(encoding="utf-8-sig")
    if section:
        text = text.partition(f"\n[{section}]")[2]
    lines = [line.strip() for line in text.partition("\n[")[0].splitlines()]
    pairs = [line.partition("=") for line in lines if not line.startswith("#")]
    return {key.strip(): said.strip() for key, sign, said in pairs if sign}
