"""The few ways in which a drive is changed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Write:
    path: str
    data: bytes


class Lay(Write):
    """Writes the save file, under its own name and at one go, so that it lies in one piece."""


@dataclass(frozen=True)
class Remove:
    path: str


class Tidy(Remove):
    """Removes what the summary need not count: a draft, a twin, or a file about to be replaced."""


@dataclass(frozen=True)
class Keep:
    """Moves somebody else's file into a backup folder."""

    path: str
    folder: str


Step = Write | Remove | Keep
