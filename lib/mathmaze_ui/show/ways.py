"""Left and right turn the rounds, a button uncovers the next way, and up lets a child try."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP
from mathmaze_core.play.actions import PRESS
from mathmaze_core.ticks import NEVER

from .. import marks, sound
from ..colours import GOLD, GREY, WHITE
from ..modules import Loan
from ..round.at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.showing import Showing

    from ..round.sitting import Sitting
    from ..screen import ScreenName

# What the D-pad does, left and right of the grid.
_CUES = ((marks.ARROW + LEFT, marks.CARD, marks.ARROW + RIGHT), (marks.PATH, marks.ARROW + UP))
# The ways are found while the class looks, but not while the teacher leafs through the rounds.
_COUNT_AFTER_MS = 1000


class Ways(AtTable):
    phase = "show"
    dim_after_ms = NEVER
    game: Showing

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        layout = self.table.layout
        self.cues = displayio.Group()
        pitch = layout.mark + layout.gap
        for pictures, (x, y, width, height) in zip(_CUES, layout.columns):
            top = y + height - pitch * len(pictures)
            for place, mark in enumerate(pictures):
                colour = GOLD if marks.ARROW <= mark <= marks.ARROW + RIGHT else GREY
                left = x + (width - layout.mark) // 2
                self.cues.append(sitting.kit.marks.sprite(colour, left, top + place * pitch, mark))
        self.group.append(self.cues)
        self.game.uncovered = 0
        self._draw()

    def _draw(self) -> None:
        game, table, dealer = self.game, self.table, self.game.dealer
        if table.grid.numbers != dealer.grid:
            table.grid.lay(dealer.grid)
        table.target.show(None if game.rules.free else dealer.target, dealer.card)
        if game.uncovered:
            table.show_path(dealer.grid, game.way(), 0, len(game.way()))
            bar, count = table.bar, (game.uncovered, len(game.ways()))
            if bar.hopping:
                # Above a number line the sum has this row too, and blanks keep its end free.
                bar.cue((marks.BLANK,) * 3, GOLD)
                bar.words.show("{}/{}".format(*count), GOLD, bar.pictures.x)
            else:
                bar.cue((marks.BUTTON,), GOLD)
                words = self.sitting.kit.texts.get("way_of").format(*count)
                bar.words.show(words, WHITE, table.layout.mark + table.layout.gap + 1)
        else:
            table.clear(f"#{game.code}")
            table.target.fill(0)
            table.bar.cue((marks.BUTTON, marks.BULB), GOLD, "round", game.round)
            self.wake_at = self.age + _COUNT_AFTER_MS

    def wake(self, age: int) -> ScreenName | None:
        with Loan(self.sitting.props.board):
            self.game.ways()
        return None

    def press(self, key: int) -> ScreenName | None:
        game = self.game
        if key == UP:
            self.table.clear()
            self.table.target.fill(0)
            self.referee.enter("search", self.now)
            return self.act(PRESS)
        if key == LEFT and game.round == 1 or key == DOWN and not game.uncovered:
            self.sound.play(sound.BUMP)
            return None
        with Loan(self.sitting.props.board):
            if key in (LEFT, RIGHT):
                game.turn_to(game.round + (-1 if key == LEFT else 1))
            else:
                game.uncover(-1 if key == DOWN else 1)
        self._draw()
        self.sound.play(sound.STEP)
        return None

    def menu(self) -> ScreenName | None:
        return "menus.title"

    def leave(self) -> None:
        self.group.remove(self.cues)


SCREEN = Ways
