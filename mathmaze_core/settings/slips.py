"""Tells a teacher's slip from a title or another program's key.

It is loaded only for a line that is neither one of our keys nor one of CircuitPython's.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_NAME = "MATHMAZE"


def meant(name: str, sign: str, text: str, keys: Sequence[str]) -> bool:
    """Whether a line sets something under our prefix, or under a misspelling of it."""
    words = _words(name)
    # Other kinds of file start a comment with these.
    if not words or name[0] in ";/[":
        return False
    at = name.find(_NAME)
    ours = (at >= 0 and name[at - 1 : at] != "_") or _near(words[0]) or _near("".join(words[:2]))
    # A title may have the game's name too, but it sets nothing.
    sets = text.strip("= ") and (sign == "=" or (sign and tail(name) in keys))
    return ours and bool(sets or "_" in name.split()[0])


def tail(name: str) -> str:
    """What a name would be called in the table, without whatever stands for the prefix."""
    words = _words(name.replace("MAZE", "MAZE_"))
    while words and (words[0] in ("MATH", "MAZE", "EXPORT", "SET") or _near(words[0])):
        words.pop(0)
    return "_".join(words).lower()


def nearest(name: str, keys: Sequence[str]) -> str:
    """The key that shares the most letters and pairs of letters with a misspelt one."""
    typed = "_" + tail(name[max(0, name.find(_NAME)) :]) + "_"

    def likeness(key: str) -> int:
        key = "_" + key + "_"
        shared = [key[n : n + size] in typed for n in range(len(key) - 1) for size in (1, 2)]
        return 3 * sum(shared) - len(key) - abs(len(key) - len(typed))

    # A numbered key is never what is meant by a name without a number.
    numbered = typed[-2].isdigit()
    return max([key for key in keys if numbered or not key[-1].isdigit()], key=likeness)


def _words(name: str) -> list[str]:
    for joint in "_-.":
        name = name.replace(joint, " ")
    return name.replace("MATHS", "MATH").split()


def _near(word: str) -> bool:
    """Whether it is our name but for one slip, or for Cyrillic letters, which are not read."""
    name = _NAME
    if len(word) > 4 and word in name:
        return True
    while word and name and word[0] == name[0]:
        word, name = word[1:], name[1:]
    while word and name and word[-1] == name[-1]:
        word, name = word[:-1], name[:-1]
    return max(len(word), len(name)) < 2 or (len(name) == 2 and word == name[1] + name[0])
