"""How each player did: cards, mistakes and their longest path."""

from __future__ import annotations

import displayio

from .. import marks
from ..colours import GOLD, GREY, WHITE
from .seats import look_of
from .text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game

    from ..kit import Kit


def summary(kit: Kit, game: Game, room: int) -> displayio.Group:
    """A table in the top `room` pixels: a column a player, a row a figure."""
    layout, players = kit.layout, game.rules.players
    width = min(layout.width - 2 * layout.gap, 13 * layout.line)
    pitch = min((room - 2 * layout.gap) // 4, layout.line * 3 // 2)
    table = displayio.Group(x=(layout.width - width) // 2, y=(room - 4 * pitch) // 2 + layout.gap)
    column = width // 2 // max(3, players)

    def write(words: str, colour: int, x: int, row: int, centred_in: int = 0) -> None:
        text = Text(kit, colour, x, row * pitch, centred_in)
        text.show(words)
        table.append(text.group)

    figures = (
        (marks.CARD, "cards", game.scores),
        (marks.ERROR_CARD, "mistakes", game.mistakes),
        (marks.PATH, "longest", game.longest),
    )
    for row, (mark, name, _) in enumerate(figures, 1):
        table.append(kit.marks.sprite(GOLD, 0, row * pitch, mark))
        write(kit.texts.get(name), GREY, layout.mark + 2 * layout.gap, row)
    for player in range(players):
        look, x = look_of(game, player), width - column * (players - player)
        table.append(kit.marks.sprite(look, x + (column - layout.mark) // 2, 0, look))
        colour = GOLD if player in game.winners() else WHITE
        for row, (_, _, numbers) in enumerate(figures, 1):
            write(str(min(numbers[player], 99)), colour, x, row, column + layout.gap)
    return table
