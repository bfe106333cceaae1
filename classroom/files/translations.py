"""Reads folders of texts: a file for each language, with a `key = text` on each line."""

from pathlib import Path

Words = dict[str, str]


def languages_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("[a-z]*.txt"))


def read(folder: Path, language: str, section: str = "") -> Words:
    """All of a language's texts, or only those that follow a line such as `[paper]`."""
    text = (folder / f"{language}.txt").read_text(encoding="utf-8-sig")
    lines = [line.strip() for line in text.splitlines()]
    if section:
        lines = lines[lines.index(section) + 1 :] if section in lines else []
    pairs = [line.partition("=") for line in lines if not line.startswith("#")]
    return {key.strip(): said.strip() for key, sign, said in pairs if sign}
