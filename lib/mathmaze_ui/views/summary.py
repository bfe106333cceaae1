"""How the game went: cards, mistakes and the longest path, then its level and its code."""

from __future__ import annotations

import displayio

from .. import marks
from ..colours import GOLD, GREY, WALL, WHITE
from .shapes import block
from .text import Text, centred

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from mathmaze_core.play.game import Game

    from ..kit import Kit


def summary(kit: Kit, game: Game, looks: Sequence[int], room: int) -> displayio.Group:
    """A table in the top `room` pixels. A team has one column, so that nobody did less."""
    layout, word = kit.layout, kit.texts.get
    width = min(layout.width - 2 * layout.gap, 13 * layout.line)
    pitch = min((room - layout.gap) // 5, layout.line * 3 // 2)
    left, top = (layout.width - width) // 2, (room - 5 * pitch) // 2 + layout.gap
    table = displayio.Group(y=top)
    column = width * 9 // 20 // max(3, len(looks))
    first = left + width - column * len(looks)

    def write(words: str, colour: int, x: int, row: int, centred_in: int = 0) -> None:
        text = Text(kit, colour, x, row * pitch, centred_in)
        text.show(words)
        table.append(text.group)

    across = column * len(looks)
    step = layout.mark + 1 if game.rules.team else column
    if game.rules.team:
        table.append(
            block(WALL, first, -layout.gap, across, 3 * pitch + layout.line + 2 * layout.gap)
        )
    for player, look in enumerate(looks):
        x = first + (across - step * (len(looks) - 1 - 2 * player) - layout.mark) // 2
        table.append(kit.marks.sprite(look, x, 0, look))
    figures = (
        (marks.CARD, "cards", game.scores, sum(game.scores)),
        (marks.ERROR_CARD, "mistakes", game.mistakes, sum(game.mistakes)),
        (marks.PATH, "longest", game.longest, max(game.longest)),
    )
    for row, (mark, name, numbers, together) in enumerate(figures, 1):
        table.append(kit.marks.sprite(GOLD, left, row * pitch, mark))
        write(word(name), WHITE, left + layout.mark + layout.gap, row)
        if game.rules.team:
            write(str(together), GOLD, first, row, across + layout.gap)
            continue
        for player, number in enumerate(numbers):
            colour = GOLD if player in game.winners() else WHITE
            write(str(min(number, 99)), colour, first + player * column, row, column + layout.gap)
    level = word("new_level").replace("{}", str(game.dealer.level))
    table.append(centred(kit, f"{level}    #{game.code}", GREY, 4 * pitch))
    return table
