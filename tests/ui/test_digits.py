"""Nothing touches a digit, and no sum is cut within a number, on any screen."""

import functools
import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter

from mathmaze_core.maze.grid import CENTRE
from mathmaze_core.maze.path import sum_of, total_of
from mathmaze_ui.kit import Kit
from mathmaze_ui.layout import Layout
from mathmaze_ui.views.strip import SIGNS, Strip
from simulator.desktop.desktop import Desktop
from simulator.desktop.playtest import Playtest
from simulator.hosting import handhelds
from tools.assets.artwork import cards, furniture

SIZES = ["pybadge", "picosystem", "picopad"]
# Every direction with either sign, along the top wall and the right one, and out at the bottom.
WALK = "up p1 left down p1 down right right p1 up up up p1 right down down down down left p1 down"
faces = functools.cache(cards.sheets)


def opaque(image):
    return image.point(lambda value: 255 * bool(value))


def grown(mask):
    return mask.filter(ImageFilter.MaxFilter(3))


@pytest.mark.parametrize("board", [handheld.name for handheld in handhelds.every()])
def test_no_sign_or_arrow_can_come_within_a_pixel_of_any_number(board):
    facts = handhelds.named(board)
    large = Layout(facts.width, facts.height, facts.seats).art == "large"
    signs, arrows = furniture.signs(large), furniture.ways_out(large)
    for name, pages in faces(large).items():
        layout = Layout(facts.width, facts.height, facts.seats, int(name[-1]), "dots" in name)
        around = Image.new("L", (facts.width, facts.height))
        for way in range(4):
            x, y = layout.beside(CENTRE, way)
            for tile in (*signs, arrows[way]):
                around.paste(255, (x - tile.width // 2, y - tile.height // 2), opaque(tile))
        x, y = layout.centre_of(CENTRE)
        pairs = [page[at : at + 2] for page in pages[1:] for at in range(0, 10, 2)]
        pairs += [[tile, tile] for tile in pages[0][:10]] * (not name.startswith("cards"))
        ink = Image.new("L", around.size)
        for left, right in pairs:
            for tile, start in ((left, x - left.width + 1), (right, x + 1)):
                ink.paste(255, (start, y - tile.height // 2), opaque(tile))
        assert ImageChops.multiply(grown(ink), around).getbbox() is None, name


class Reader:
    """Reads the table from the screen's pixels, as it stood when the search began."""

    def __init__(self, play):
        self.play = play
        self.table = play.app.scene.table
        layout, picture = self.table.layout, play.board.picture()
        self.cards = []
        for cell in range(25):
            x, y = layout.corner_of(cell)
            box = (x + layout.gutter, y + layout.gutter, x + layout.pitch_x, y + layout.pitch_y)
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
        strip, sheet = self.table.bar.sum, self.play.app.scene.kit.atlas.load("strip")
        drawn = Image.new("L", (sheet.width * len(strip.text), sheet.height))
        for place, sign in enumerate(strip.text):
            for x, y in itertools.product(range(sheet.width), range(sheet.height)):
                value = sheet.bitmap[SIGNS.index(sign) * sheet.width + x, y]
                drawn.putpixel((place * sheet.width + x, y), 255 * value)
        x, y = strip.sprite.x, strip.sprite.y
        seen = picture.crop((x, y, x + drawn.width, y + drawn.height))
        assert seen.tobytes() == drawn.convert("RGB").tobytes(), "nothing lies over the sum"
        game = self.play.game
        written = strip.text.partition("=")[0]
        if written:
            sums = [sum_of(game.dealer.grid, game.trace.path[:steps]) for steps in range(25)]
            assert any(is_cut_from(written, whole) for whole in sums)


def colours_under(image, mask):
    with_mask = image.copy()
    with_mask.putalpha(mask)
    return {colour[:3] for _, colour in with_mask.getcolors() if colour[3]}


def is_cut_from(shown, whole):
    return shown == whole or bool(re.match(r"…[+-]\d", shown) and whole.endswith(shown[1:]))


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize(
    "options", [{"level": 5}, {"mode": "practice", "level": 4, "aids": 1}], ids=["race", "aids"]
)
def test_digits_stay_whole_under_a_path_a_hint_and_both_verdicts(board, options):
    play = Playtest(board, "play", code=7, answer_seconds=120, **options)
    play.until("search")
    play.wait(20)
    reader = Reader(play)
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
    for _ in range(11):
        assert play.phase == "right"
        reader.check()
        play.wait(50)


def test_the_winner_on_the_far_side_gets_a_card_that_crosses_no_digit():
    for board in SIZES:
        play = Playtest(board, "play", code=7, level=5)
        play.until("search")
        play.wait(20)
        reader = Reader(play)
        play.answer(1)
        for _ in range(10):
            reader.check()
            play.wait(50)


def test_a_long_sum_is_cut_between_terms():
    play = Playtest(start="play", code=7, level=5, mode="practice")
    play.until("search")
    play.press("p1", *"up right down down left left up up up".split())  # noqa: SIM905
    grid, path = play.game.dealer.grid, play.game.trace.path
    shown, _, total = play.app.scene.table.bar.sum.text.partition("=")
    assert shown[0] == "…" and is_cut_from(shown, sum_of(grid, path))
    assert total == str(total_of(grid, path))


SHEET = Kit(Desktop(handhelds.named("pybadge"), None, None), "en").atlas.load("strip")


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(st.integers(-99, 99), min_size=1, max_size=24), st.integers(10, 25))
def test_any_sum_in_any_room_keeps_whole_terms_and_its_total(terms, room):
    written, total = "7" + "".join(f"{term:+}" for term in terms), str(7 + sum(terms))
    strip = Strip(SHEET, 0, 0, 0, room)
    strip.show("1+1")
    strip.show(f"{written}={total}")
    shown = "".join(SIGNS[strip.sprite[place]] for place in range(room)).strip()
    assert is_cut_from(shown.partition("=")[0], written) and shown.endswith("=" + total)
