"""Nothing touches a digit, and no sum is cut within a number, on any screen."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageFilter

from mathmaze_core.maze.path import sum_of
from mathmaze_ui.views.bar import Bar
from simulator.desktop.desktop import Desktop
from simulator.desktop.playtest import Playtest
from simulator.hosting import handhelds

SIZES = ["pybadge", "picosystem", "picopad"]
# Every direction with either sign, along the top wall and the right one, and out at the bottom.
WALK = "up p1 left down p1 down right right p1 up up up p1 right down down down down left p1 down"


def grown(mask):
    return mask.filter(ImageFilter.MaxFilter(3))


class Reader:
    """Reads the table from the screen's pixels, as it stood when the search began."""

    def __init__(self, play, board):
        self.handheld = handhelds.named(board)
        self.play = play
        self.table = play.app.scene.table
        picture, self.cards = play.board.picture(), []
        for cell in range(25):
            x, y, width, height = self.table.grid.box_of(cell)
            rim = play.board.canvas.gap
            box = (x + rim, y + rim, x + width - rim, y + height - rim)
            ink = picture.crop(box).convert("L").point(lambda grey: 255 * (grey == 0))
            assert ink.getbbox(), "every card has a number"
            self.cards.append((box, ink, ImageChops.subtract(grown(ink), ink)))

    def check(self):
        picture = self.play.board.picture()
        for box, ink, halo in self.cards:
            card = picture.crop(box)
            assert colours_under(card, ink) == {(0, 0, 0)}, "a digit is whole"
            (paper,) = colours_under(card, halo)
            assert sum(paper) > 350, "and stands on one light colour"
        self.check_sum(picture)

    def check_sum(self, picture):
        bar, plain = self.table.bar, Desktop(self.handheld, None, None)
        canvas = plain.make_canvas()
        bar.draw(canvas)
        canvas.show()
        x, y, width, height = bar.box
        rows = (x, y + canvas.line * (not bar.hopping), width * 2 // 3, y + height)
        if not (bar.hopping and self.play.phase == "right"):  # the card flies along the top
            assert picture.crop(rows) == plain.picture().crop(rows), "nothing lies over the sum"
        game, written = self.play.game, bar.sum.partition("=")[0].partition("#")[0]
        if written:
            sums = [sum_of(game.dealer.grid, game.trace.path[:steps]) for steps in range(25)]
            assert written in sums


def colours_under(image, mask):
    with_mask = image.copy()
    with_mask.putalpha(mask)
    return {colour[:3] for _, colour in with_mask.getcolors() if colour[3]}


def is_cut_from(shown, whole):
    return shown == whole or bool(re.match(r"…[+-]\d", shown) and whole.endswith(shown[1:]))


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize(
    "options",
    [
        {"level": 5},
        {"mode": "practice", "level": 4, "aids": 1},
        {"topic": "hundreds"},
        {"topic": "times"},
    ],
    ids=["race", "aids", "hundreds", "times"],
)
def test_digits_stay_whole_under_a_path_a_hint_and_both_verdicts(board, options):
    play = Playtest(board, "play", code=7, answer_seconds=120, **options)
    play.until("search")
    play.wait(20)
    reader = Reader(play, board)
    if play.game.rules.hints:
        play.press(*["menu", "left", "p1"] * 4)
        reader.check()
    play.press("p1")
    for count, key in enumerate(WALK.split()):
        play.press(key)
        if count % 3 == 2 or count > 15:
            reader.check()
    assert play.game.trace.way_out is not None
    play.press("p1")
    for _ in range(3):
        play.wait(1600)
        assert play.phase == "wrong"
        reader.check()
    play.answer(2 if play.game.rules.racing else 1)
    for _ in range(20):
        assert play.phase == "right"
        reader.check()
        play.wait(50)


def test_the_winner_on_the_far_side_gets_a_card_that_crosses_no_digit():
    for board in SIZES:
        play = Playtest(board, "play", code=7, level=5)
        play.until("search")
        play.wait(20)
        reader = Reader(play, board)
        play.answer(1)
        for _ in range(20):
            reader.check()
            play.wait(50)


CANVAS = Desktop(handhelds.named("pybadge"), None, None).make_canvas()


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(st.integers(-99, 99), min_size=1, max_size=24), st.integers(10, 22))
def test_any_sum_in_any_room_keeps_whole_terms_and_its_total(terms, room):
    written, total = "7" + "".join(f"{term:+}" for term in terms), str(7 + sum(terms))
    canvas, bar, figures = CANVAS, Bar(None), {}
    canvas.clear(None)
    canvas.number = lambda text, x, *_: figures.update(enumerate(text, x // 7))
    bar.box, bar.sum = (0, 0, 7 * room, 22), f"{written}={total}"
    bar.draw(canvas)
    shown = "".join(figures[place] for place in range(len(figures)))
    assert is_cut_from(shown.partition("=")[0], written) and shown.endswith("=" + total)
