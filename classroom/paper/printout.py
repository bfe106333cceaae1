"""What every printed thing is asked for with, and what comes back."""

from collections.abc import Callable
from typing import NamedTuple

from .drawing.pen import Pen


class Setup(NamedTuple):
    language: str = "en"
    paper: str = "a4"
    two_sided: bool = False
    title: str = ""
    progress: Callable[[int, int], object] | None = None  # how many are done, of how many

    def pen(self, title: str) -> Pen:
        return Pen(self.paper, title, self.language)

    def tell(self, done: int, total: int) -> None:
        if self.progress:
            self.progress(done, total)


class Printout(NamedTuple):
    pdf: bytes
    pages: int
    unprintable: list[str]  # names that the font lacks; the pupil's number stands for each
    front: int = 0  # the pages before the answer key, or before the cards
    odd: bool = False  # whether a sheet ends on the front of a leaf
