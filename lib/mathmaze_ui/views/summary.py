"""How the game went: cards, mistakes and the longest path, then its level or topic and its code."""

from __future__ import annotations

from .. import marks
from ..colours import BLACK, GOLD, GREY, LOOKS, WALL, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game

    from ..canvas.canvas import Canvas
    from ..texts import Texts
    from .seats import Seat


def draw_summary(canvas: Canvas, texts: Texts, game: Game, seats: list[Seat], room: int) -> None:
    """A table in the top `room` pixels. A team has one column, so that nobody did less."""
    gap, mark, team = canvas.gap, canvas.mark, game.rules.team
    width = min(canvas.width - 2 * gap, 13 * canvas.line) & ~1
    pitch = min((room - gap) // 5, canvas.line * 3 // 2)
    left, top = (canvas.width - width) // 2, (room - 5 * pitch) // 2 + gap
    column = width * 9 // 20 // max(3, len(seats))
    across = column * len(seats)
    first, step = left + width - across, mark + 1 if team else column
    rows = (
        (0, "", game.scores, 0),
        (marks.CARD, "cards", game.scores, sum(game.scores)),
        (marks.ERROR_CARD, "mistakes", game.mistakes, sum(game.mistakes)),
        (marks.PATH, "longest", game.longest, max(game.longest)),
    )
    for row, (picture, name, numbers, together) in enumerate(rows):
        y = top + row * pitch
        if not canvas.patch((left, y, width, pitch), BLACK):
            continue
        if team:
            canvas.box(first, y, across, pitch, WALL)
        y += (pitch - canvas.line) // 2
        if name:
            canvas.picture("marks", picture, left, y, GOLD)
            canvas.text(texts.get(name), left + mark + gap, y, WHITE)
        for player, seat in enumerate(seats):
            if not name:
                x = first + (across - step * (len(seats) - 1 - 2 * player) - mark) // 2
                canvas.picture("marks", seat.look, x, y, LOOKS[seat.look])
            elif not team:
                colour = GOLD if player in game.winners() else WHITE
                canvas.text(
                    str(min(numbers[player], 99)), first + player * column, y, colour, column + gap
                )
        if name and team:
            canvas.text(str(together), first, y, GOLD, across + gap)
    y = top + 4 * pitch
    if canvas.patch((0, y, canvas.width, canvas.line), BLACK):
        name = "new_level" if game.dealer.level else "topic_" + game.rules.topic
        code = "" if game.rules.puzzles else f"    #{game.code}"
        canvas.text(texts.get(name).format(game.dealer.level) + code, 0, y, GREY, canvas.width)
