"""What the sheets of one file have in common, and the frame of their pages."""

from dataclasses import dataclass

from mathmaze_core.maze.levels import cards_in_play

from ..deals import Deal, deals
from .examples import with_ways_out
from .font import BOLD
from .pen import RIGHT, Box, Pen
from .words import Words

_TITLE = 36
_FOOT = 12


@dataclass(frozen=True)
class Lesson:
    level: int
    version: str
    reshuffle: int
    rounds: int
    title: str
    words: Words

    @property
    def cards(self) -> tuple[int, ...]:
        return () if self.version == "free" else cards_in_play(self.level, self.version)

    def game(self, code: int) -> list[Deal]:
        rounds = deals(code, self.level, self.version, self.reshuffle, self.rounds)
        return list(rounds if self.cards else with_ways_out(rounds, self.level))

    def label(self, code: int) -> str:
        level = self.words["level"].format(level=self.level)
        return f"{self.words['code'].format(code=code)}  ·  {level}"

    def start_page(self, pen: Pen, page: int, pages: int) -> Box:
        """Returns the room between the title and the foot."""
        pen.new_page()
        body, words = pen.body, self.words
        pen.paragraph(self.title, body._replace(y=body.y - 6, height=_TITLE), (22, 5), BOLD)
        # With the code and the level, these two set a handheld to the same rounds.
        reshuffle = words["reshuffle" if self.reshuffle else "reshuffle_never"]
        settings = f"{words[f'version_{self.version}']}  ·  {reshuffle}"
        foot = Box(body.x, body.bottom - _FOOT + 4, body.width - 50, _FOOT)
        pen.paragraph(settings.format(rounds=self.reshuffle), foot, (8, 8))
        pen.text(f"{page} / {pages}", (body.right, foot.middle[1]), 8, align=RIGHT)
        top = body.y - 6 + _TITLE
        return Box(body.x, top, body.width, foot.y - top)
