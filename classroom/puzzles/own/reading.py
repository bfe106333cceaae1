"""Reads a teacher's text into grids and their targets. A slip spoils only its own grid."""

import re
from dataclasses import dataclass, field

from mathmaze_core.maze.grid import side_of
from mathmaze_core.maze.own_set import TOP_NUMBER, with_rim

from ...files.errors import UserError
from ...files.text import visible
from .problems import problem
from .targets import Asked, targets_in

_BETWEEN = re.compile(r"""[][\s(),;|"']+""")
_NUMBER = re.compile(r"([0-9]{1,4})(?:\.0+)?")


@dataclass
class Typed:
    line: int
    rows: list[list[int]] = field(default_factory=list)
    targets: list[Asked] = field(default_factory=list)
    spoilt: bool = False
    closed: bool = False  # by a line of targets

    def is_whole(self) -> bool:
        return bool(self.rows) and len(self.rows) == len(self.rows[0]) and not self.spoilt

    def numbers(self) -> list[int]:
        return [number for row in self.rows for number in row]


def read(text: str) -> tuple[list[Typed], list[UserError]]:
    """The whole grids, and the problems."""
    grids: list[Typed] = []
    problems = []
    for line, whole in enumerate(visible(text).splitlines(), 1):
        words = whole.partition("#")[0]
        try:
            if re.search(r"\d", words):
                _take(grids, words, line)
        except UserError as error:
            problems.append(error)
    for grid in grids:
        if grid.is_whole() and side_of(with_rim(grid.numbers())) != len(grid.rows):
            problems.append(problem("rim", grid.line))
            grid.spoilt = True
        elif not (grid.is_whole() or grid.spoilt):
            problems.append(problem("rows", grid.line))
        elif not (grid.closed or grid.spoilt):
            problems.append(problem("no_targets", grid.line))
    return [grid for grid in grids if grid.is_whole()], problems


def is_one(text: str) -> bool:
    """Whether a text is meant as puzzles, with or without slips."""
    grids, problems = read(text)
    return bool(grids or problems and re.search(r"(?m)^\s*= *\d", text))


def _take(grids: list[Typed], text: str, line: int) -> None:
    try:
        targets = targets_in(text, line)
    except UserError:
        for grid in grids[-1:]:
            grid.closed = True
        raise
    if targets is not None:
        if not grids:
            raise problem("no_grid", line)
        grids[-1].targets += targets
        grids[-1].closed = True
        return
    rows, equals, rest = text.partition("=")
    if re.search(r"^\W*[^\W\d]{2}", rows):
        raise problem("line", line, text.strip()[:30])
    for row in filter(None, map(_words, rows.split("/"))):
        if not grids or grids[-1].closed or grids[-1].is_whole():
            grids.append(Typed(line))
        try:
            grids[-1].rows.append(_row(row, line, grids[-1]))
        except UserError:
            grids[-1].spoilt = True
            raise
    if equals:
        _take(grids, equals + rest, line)


def _words(row: str) -> list[str]:
    return _BETWEEN.sub(" ", row).split()


def _row(words: list[str], line: int, grid: Typed) -> list[int]:
    numbers = []
    for word in words:
        number = _NUMBER.fullmatch(word)
        if not number or int(number[1]) > TOP_NUMBER:
            raise problem("number", line, word[:20])
        numbers.append(int(number[1]))
    if len(numbers) not in ([len(grid.rows[0])] if grid.rows else [3, 5]):
        raise problem("row", line, len(numbers))
    return numbers
