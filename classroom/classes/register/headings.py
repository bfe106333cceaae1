"""Tells a title or a column's heading from a child's name, by the words of every language."""

import re
from fnmatch import fnmatchcase
from functools import lru_cache

from ...files import translations

_LISTS = [translations.read(language, "register") for language in translations.languages()]
_KINDS = ("name", "part", "filler", "number", "title")
_KNOWN = {word: k for k in _KINDS[::-1] for one in _LISTS for word in one[f"heading_{k}"].split()}
_PATTERNS = [word for word in _KNOWN if "*" in word]
# "2b", "2 б", "CE1", "2026/27" and dates.
_LABEL = re.compile(r"(?<![^\s(])(\d\d?[.ºª -]{0,2}[^\W\d]|(C[PEM]|Y)\d|\d[\d./-]{3,})(?![^\s,)])")


@lru_cache(4096)
def kinds(text: str) -> set[str]:
    """The kinds of word in a text, and "" for any other. "Pupil A" stands in for a name."""
    found = re.fullmatch(r"(?:\d+\W+)?(\w+) (?:\w|\d\d)", text := text[:300])
    if found and kinds(found[1]) == {"name"}:
        return {""}
    words = re.findall(r"[^\W_ʼ]+|[#№]", _LABEL.sub("class", text).lower().replace(".", ""))
    words = [next((one for one in _PATTERNS if fnmatchcase(word, one)), word) for word in words]
    return {_KNOWN.get(word, "") for word in words} - {"filler"}


def heads_names(cell: str) -> bool:
    """Every word must be known: "Name of the child" heads names, and "Name of the mother" not."""
    return set() < kinds(cell) <= {"name", "part"}


def is_title(text: str) -> bool:
    """Beyond doubt: "Class 2b" or "Teacher: Jo Lee", but not "Anna List"."""
    figures = "title" in kinds(text) and re.search(r"[^\W\d].*\d|: ", text[:300])
    return bool(figures or re.search("^#.|:$", text)) or set() < kinds(text) - {""} == kinds(text)


def may_be_title(text: str) -> bool:
    return bool(kinds(text) - {"", "number"}) or text.count(" ") > 5 or ": " in text
