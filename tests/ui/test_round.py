"""What the round shows: what to press, whose turn it is, the aids, and the prizes."""

import copy

import pytest

from mathmaze_core.maze.path import cells_of, total_of
from mathmaze_ui import colours, marks
from mathmaze_ui.views import faces
from mathmaze_ui.views.grid import FACE_DOWN, FACE_UP, NOT_DEALT
from simulator.desktop.playtest import Playtest, keys_for
from simulator.hosting import handhelds

TWO_DOWN = bytes([1, 1])  # with code 4 at level 1, it makes the green target by adding alone


def begin(board="pybadge", **settings):
    play = Playtest(board, "play", **{"code": 7} | settings)
    play.until("search")
    play.wait(80)
    return play


def bar(play):
    return play.app.scene.table.bar


def pictures(play):
    return list(bar(play).pictures)


def words(play):
    return bar(play).name and play.app.scene.texts.get(bar(play).name).format(*bar(play).numbers)


def moods(play):
    return [seat.mood for seat in play.app.scene.table.seats]


def badges(play):
    """As they are drawn."""
    target, drawn = play.app.scene.table.target, []
    canvas = copy.copy(play.board.canvas)
    canvas.clear(None)
    canvas.picture = lambda sheet, page, *_: drawn.append(page)
    target.draw(canvas)
    return drawn


def pixels_of(play, colour):
    rgb = colours.LOOKS[colour].to_bytes(3, "big")
    counts = play.board.picture().getcolors()
    return sum(
        n for n, seen in counts if all(abs(a - b) < 9 for a, b in zip(seen, rgb, strict=True))
    )


def test_pictures_say_what_the_d_pad_and_the_button_do_now():
    play = begin()
    assert pictures(play) == [marks.BUTTON]
    play.press("p1")
    assert words(play) == "DONE!"
    play.wait(1000)
    assert (pictures(play), words(play)) == ([marks.DPAD, marks.PATH], "")
    play.press("left")
    assert pictures(play) == [marks.DPAD, marks.PATH, marks.BUTTON, marks.BADGE]
    play.press("left", "p1")
    assert pictures(play) == [marks.ARROW + 2, marks.DOOR, marks.BUTTON, marks.TO_PLUS]
    assert play.app.scene.table.ways_out(play.game.trace) == [2]
    play.press("left")
    assert (pictures(play), words(play)) == ([marks.BUTTON, marks.TICK], "HAND IT IN?")


def test_free_asks_for_the_total_and_never_writes_a_false_one():
    play = begin(version="free")
    play.press("p1", "left", "left", "left")
    assert (bar(play).sum, pictures(play)) == ("3+2+1=?", [marks.UP_AND_DOWN])
    play.press("up", "up")
    assert (bar(play).sum, play.app.scene.table.target.number) == ("3+2+1=?", 2)
    assert pictures(play)[1:] == [marks.UP_AND_DOWN, marks.BUTTON, marks.TICK]


def test_the_clock_is_large_and_empties():
    play = begin()
    play.press("p2")
    full = pixels_of(play, 1)
    play.wait(7500)
    assert full - pixels_of(play, 1) > 50
    play.until("wrong")
    assert not bar(play).time


@pytest.mark.parametrize("board", ["pybadge", "pico_lcd", "picopad"])
def test_a_turn_colours_a_tenth_of_the_screen(board):
    play = begin(board, mode="turns")
    tenth = play.board.display.width * play.board.display.height / 10
    assert pixels_of(play, 0) > tenth > 4 * pixels_of(play, 1)
    assert moods(play) == [faces.EAGER, faces.ASLEEP]


def test_the_error_card_goes_to_whoever_erred_last():
    play = begin(mode="turns")
    play.answer(1, right=False)
    assert moods(play)[0] == faces.SAD
    play.answer(2, right=False)
    play.until("answer")
    play.wait(20)
    assert moods(play) == [faces.CALM, faces.OUT]


def test_badges_fill_with_each_minus_and_a_missing_one_blinks():
    play = begin()
    seen = [badges(play)]
    for keys in (("p1", "up", "p1"), ("left", "p1"), ("p1",)):
        play.press(*keys)
        seen.append(badges(play))
    empty, full = marks.EMPTY_BADGE, marks.BADGE
    assert seen == [[empty, empty], [full, empty], [full, full], [full, empty]]
    play = begin(code=4, level=1)
    play.press("p1", *keys_for(TWO_DOWN, "p1"), "p1")
    play.wait(2100)
    blinks = set()
    for _ in range(4):
        blinks.add(*badges(play))
        play.wait(300)
    assert (blinks, words(play)) == ({empty, marks.MISSING}, "NEEDS 1 MINUS")


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({"mode": "practice", "level": 1}, "3-5"),
        ({"mode": "turns", "level": 2, "version": "any"}, "3-5"),
        ({"mode": "race", "level": 1}, "3-5=-2"),
        ({"mode": "practice", "level": 3}, "5-7=-2"),
    ],
)
def test_young_children_see_no_negative_total_outside_a_race(settings, shown):
    play = begin(**settings)
    way = "left" if settings["level"] == 3 else "down"
    play.press("p1", way, "p1", way, way, "p1")
    play.wait(1300)
    assert (play.phase, bar(play).sum) == ("wrong", shown)
    assert words(play) == "NOT QUITE"


def test_not_enough_is_said_only_of_an_answer_that_ends_below_zero():
    play, said = begin(mode="practice", level=2), set()
    for key in ("p1", "down", "p1", "down", "down", "p1"):
        play.press(key)
        said.add(words(play))
    while play.phase == "wrong":
        play.wait(100)
        said.add(words(play))
    assert "NOT ENOUGH TO TAKE" not in said and total_of(play.game.dealer.grid, b"\5\1") >= 0
    play.press("p1", "down", "p1", "down", "p1", "down", "p1")
    play.wait(4000)
    assert words(play) == "NOT ENOUGH TO TAKE"


@pytest.mark.parametrize("mode", ["practice", "turns", "together"])
def test_with_aids_each_step_hops_wherever_nobody_races(mode):
    play = begin(mode=mode, level=1, aids=1)
    play.press("p1", "down")
    assert (bar(play).sum, bar(play)._hop, bar(play).hopping) == ("3+5=8", (3, 8), 10)
    play.press("right", "p1")
    assert bar(play)._hop == (8, 7)
    race = begin(level=1, aids=1)
    race.press("p1", "down", "down", "down")
    assert not bar(race).hopping
    race.press("p1")
    race.wait(1300)
    assert (bar(race).sum, bar(race)._hop) == ("3+5=8", (3, 8))


def test_with_aids_a_card_has_as_many_dots_as_its_number():
    play = begin("picopad", level=3, aids=1)
    picture, grid = play.board.picture(), play.app.scene.table.grid
    for cell, number in enumerate(play.game.dealer.grid):
        x, y = (corner + 19 for corner in grid.box_of(cell)[:2])
        area = [(a, b) for a in range(x - 12, x + 14) for b in range(y - 12, y + 13)]
        purple = {at for at in area if picture.getpixel(at)[2] > picture.getpixel(at)[1] + 90}
        # One pixel of each dot has none of it to its left or in the row above.
        before = ((-1, 0), (-1, -1), (0, -1), (1, -1))
        firsts = [(a, b) for a, b in purple if not any((a + c, b + d) in purple for c, d in before)]
        assert len(firsts) == number


def test_practice_says_when_the_level_changes():
    play = begin(mode="practice", level=2)
    said = []
    for _ in range(3):
        play.answer(1)
        play.until("countdown")
        said.append(words(play))
    assert said == ["ROUND 2", "ROUND 3", "LEVEL 3"] and pictures(play) == [marks.ARROW]


def test_the_card_flies_to_its_winners_pile():
    play = begin()
    seat = play.app.scene.table.seats[0]
    x, y, width, height = seat.places()[0]
    play.answer(1)
    flight = []
    while not seat.cards:
        flight += [play.board.canvas._hovering[2:4]] if play.board.canvas._hovering else []
        play.wait(20)
    assert (
        flight[0][0] > 100
        and abs(flight[-1][0] - x) < width
        and abs(flight[-1][1] - y) < 3 * height
    )
    assert moods(play) == [faces.HAPPY, faces.CALM]


@pytest.mark.parametrize("board", [handheld.name for handheld in handhelds.every()])
def test_every_pile_has_its_places_within_its_own_column(board):
    for players, goal in ((2, 1), (2, 20), (3, 7), (4, 20)):
        scene = Playtest(board, "play", players=players, win=goal, aids=goal % 2 ^ 1).app.scene
        boxes = []
        for seat in scene.table.seats:
            assert len(seat.places()) == goal
            for x, y, width, height in [seat.head, *seat.places()]:
                boxes.append((x, y, x + width, y + height))
        for n, (left, top, right, bottom) in enumerate(boxes):
            assert any(
                x <= left and y <= top and right <= x + width + 1 and bottom <= y + height
                for x, y, width, height in scene.table.columns
            )
            assert not any(
                left < c and a < right and top < d and b < bottom for a, b, c, d in boxes[:n]
            )


def test_cards_beyond_the_goal_are_drawn():
    play = begin(mode="turns", win=1)
    seen = set()
    for cards in (1, 2, 3):
        play.app.scene.table.seats[0].cards = cards
        play.app.touch_follow(None)
        seen.add(play.board.picture().tobytes())
    assert len(seen) == 3 and len(play.app.scene.table.seats[0].places()) == 3


@pytest.mark.parametrize("board", ["pybadge", "pico_lcd", "picopad"])
@pytest.mark.parametrize("players", [2, 4])
def test_each_pupils_picture_is_on_the_table_and_the_winners_screen(board, players):
    def pictures_of(*pupils):
        play = begin(board, players=players, win=1, class_size=9, flags={"pupils": bytes(pupils)})
        table = play.board.picture()
        play.answer(2)
        play.until("over")
        return table, play.board.picture()

    (table, winner), others = pictures_of(3, 4), (pictures_of(5, 4), pictures_of(3, 5))
    assert table != others[0][0] and table != others[1][0]
    assert others[0][1] == winner != others[1][1]


def test_a_new_grid_is_dealt_from_the_centre_outwards():
    play = Playtest(start="play", code=7)
    play.wait(150)
    lying = play.app.scene.table.grid.lying
    assert (lying[12], lying[0]) == (FACE_DOWN, NOT_DEALT)
    play.until("search")
    assert set(lying) == {FACE_UP}


def summary_after(winners, **settings):
    play = begin(**{"mode": "together", "win": 2} | settings)
    for player in winners:
        play.answer(player)
    play.until("over")
    cheer = play.board.picture()
    play.wait(300)
    assert play.board.picture() != cheer, "confetti falls"
    play.wait(4000)
    return play.board.picture()


def test_a_teams_summary_is_the_same_whoever_found_the_paths():
    assert summary_after([1, 1]) == summary_after([2, 2]) == summary_after([1, 2])
    assert summary_after([1, 1], mode="race") != summary_after([2, 2], mode="race")


def test_the_title_moves_until_the_screen_dims():
    play = Playtest(language="en")
    seen = set()
    for _ in range(8):
        play.wait(250)
        seen.add(play.board.picture().tobytes())
    assert len(seen) > 3
    play.wait(62000)
    painted = []
    play.board.paint = lambda: painted.append(play.board.now)
    play.wait(5000)
    assert painted == []


@pytest.mark.parametrize("right", [True, False])
def test_holding_the_d_pad_keeps_a_verdict_for_up_to_a_minute(right):
    phase = "right" if right else "wrong"
    play = begin()
    play.answer(1, right)
    play.board.edge(1, True)
    play.wait(20000)
    assert play.phase == phase and play.app.scene.table.path
    play.board.edge(1, False)
    play.wait(400)
    assert play.phase != phase
    play = begin()
    play.answer(1, right)
    play.hold("down", 60500)
    assert play.phase != phase


def face_up(play):
    grid = play.app.scene.table.grid
    return {cell for cell, lying in enumerate(grid.lying) if lying == FACE_UP}


def test_the_tournament_rule_hides_the_numbers_in_the_calls_first_picture():
    play = begin(strict=1)
    seen, paint = [], play.board.paint
    play.board.paint = lambda: (seen.append((play.phase, face_up(play))), paint())
    play.press("p2")
    assert next(cells for phase, cells in seen if phase == "trace") == {12}


def test_the_tournament_rule_hides_all_but_the_path_until_the_verdict():
    play = begin(strict=1, answer_seconds=0)
    assert len(face_up(play)) == 25
    play.press("p2", "up", "left", "down", "up")
    assert face_up(play) == set(cells_of(play.game.trace.path)) == {12, 7, 6}
    play.press("menu", "p1")
    assert face_up(play) == {12, 7, 6}
    play.press("up", "down", "left", "p2")
    assert play.state()["path"] == "U+ L+ U-"
    play.press("up", "p2")
    assert (play.phase, len(face_up(play))) == ("wrong", 25)


@pytest.mark.parametrize("settings", [{"mode": "turns"}, {"version": "free"}, {"strict": 0}])
def test_the_tournament_rule_is_for_races_only(settings):
    play = begin(**{"strict": 1} | settings)
    play.press("p1", "up", "up", "down")
    assert (play.state()["path"], len(face_up(play))) == ("U+", 25)


@pytest.mark.parametrize("strict", [0, 1])
def test_a_saved_game_keeps_the_tournament_rule_that_it_began_with(strict):
    play = begin(strict=strict, mode="robot")
    again = Playtest(start="resume", nvm=play.nvm, strict=1 - strict)
    assert again.game.rules.strict == strict
    again.until("trace")
    again.until("right", "wrong")
    assert again.game.trace.way_out is not None
