"""How each player did: cards, mistakes and their longest path."""

from __future__ import annotations

from adafruit_displayio_layout.layouts.grid_layout import GridLayout

from .. import marks
from ..colours import GOLD, GREY, WHITE
from .seats import look_of
from .text import LEFT, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    import displayio

    from mathmaze_core.game import Game

    from ..kit import Kit

_COLUMNS = 12
_NAME_COLUMNS = 5


def summary(kit: Kit, game: Game, room: int) -> displayio.Group:
    """A table in the top `room` pixels: a column a player, a row a figure."""
    layout, players = kit.layout, game.rules.players
    height = min(room - 2 * layout.gap, 6 * layout.line)
    width = layout.width - 2 * layout.gap
    table = GridLayout(layout.gap, (room - height) // 2 + layout.gap, width, height, (_COLUMNS, 4))
    span = min(2, (_COLUMNS - _NAME_COLUMNS - 1) // players)
    first = _COLUMNS - span * players

    def put(
        content: displayio.Group | displayio.TileGrid, column: int, row: int, wide: int
    ) -> None:
        table.add_content(content, (column, row), (wide, 1), layout_cells=False)  # type: ignore[arg-type]

    winners = game.winners()
    for player in range(players):
        look = look_of(game, player)
        put(kit.marks.sprite(look, 0, 0, look), first + player * span, 0, 1)
    figures = (
        (marks.CARD, "cards", game.scores),
        (marks.ERROR_CARD, "mistakes", game.mistakes),
        (marks.PATH, "longest", game.longest),
    )
    for row, (mark, name, numbers) in enumerate(figures, 1):
        put(kit.marks.sprite(GOLD, 0, 0, mark), 0, row, 1)
        words = Text(kit, GREY, 0, 0, 0, LEFT)
        put(words, 1, row, first - 1)
        words.show(" " + kit.texts.get(name))
        for player in range(players):
            number = Text(kit, GOLD if player in winners else WHITE, 0, 0, layout.mark + 2)
            number.show(str(min(numbers[player], 99)))
            put(number, first + player * span, row, 1)
    table.layout_cells()
    return table
