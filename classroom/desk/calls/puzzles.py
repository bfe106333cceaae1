"""Her own puzzles, as she types them."""

from ...files.text import decode
from ...puzzles.own.review import EXAMPLE, MOST_LETTERS, review
from ..door import refusal
from ..view import Json


def example() -> str:
    return EXAMPLE


def text(data: bytes) -> str:
    """One letter more than a set may have is enough for the review to refuse it."""
    return decode(data)[: MOST_LETTERS + 1]


def reviewed(text: str) -> Json:
    found = review(text)
    grids = [
        {
            "line": grid.line,
            "rows": grid.rows,
            "targets": [target._asdict() for target in grid.targets],
            "possible": [(card, [*ways.items()]) for card, ways in grid.possible.items() if ways],
        }
        for grid in found.grids
    ]
    return {"grids": grids, "problems": [refusal(problem) for problem in found.problems]}
