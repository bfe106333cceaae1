"""What the round shows: what to press, whose turn it is, the aids, and the prizes."""

import pytest

from mathmaze_core.maze.path import cells_of
from mathmaze_ui import colours, marks
from mathmaze_ui.views import faces
from simulator.desktop.playtest import Playtest, keys_for
from simulator.hosting import handhelds

TWO_DOWN = bytes([1, 1])  # with code 4 at level 1, it makes the green target by adding alone


def begin(board="pybadge", **settings):
    play = Playtest(board, "play", **{"code": 7} | settings)
    play.until("search")
    play.wait(20)
    return play


def bar(play):
    return play.app.scene.table.bar


def pictures(play):
    return [mark[0] for mark in bar(play).marks if not mark.hidden]


def words(play):
    return bar(play).words._words


def moods(play):
    return [seat.mood for seat in play.app.scene.seats]


def badges(play):
    return [badge[0] for badge in play.app.scene.table.target.badges]


def pixels_of(play, colour):
    rgb = colours.RGB[colour].to_bytes(3, "big")
    counts = play.board.picture().getcolors()
    return sum(
        n for n, seen in counts if all(abs(a - b) < 9 for a, b in zip(seen, rgb, strict=True))
    )


def test_pictures_say_what_the_d_pad_and_the_button_do_now():
    play = begin()
    assert pictures(play) == [marks.BUTTON]
    play.press("p1")
    assert words(play) == "DONE!"
    play.wait(700)
    assert (pictures(play), words(play)) == ([marks.DPAD, marks.PATH], "")
    play.press("left")
    assert pictures(play) == [marks.DPAD, marks.PATH, marks.BUTTON, marks.BADGE]
    play.press("left", "p1")
    assert pictures(play) == [marks.ARROW + 2, marks.DOOR, marks.BUTTON, marks.TO_PLUS]
    assert len(play.app.scene.table.ways_out) == 1
    play.press("left")
    assert (pictures(play), words(play)) == ([marks.BUTTON, marks.TICK], "HAND IT IN?")


def test_free_asks_for_the_total_and_never_writes_a_false_one():
    play = begin(version="free")
    play.press("p1", "left", "left", "left")
    assert (bar(play).sum.text, pictures(play)) == ("3+2+1=?", [marks.UP_AND_DOWN])
    play.press("up", "up")
    assert (bar(play).sum.text, play.app.scene.table.target.number) == ("3+2+1=?", 2)
    assert pictures(play)[1:] == [marks.UP_AND_DOWN, marks.BUTTON, marks.TICK]


def test_the_clock_is_large_and_empties():
    play = begin()
    play.press("p2")
    full = pixels_of(play, 1)
    play.wait(7500)
    assert full - pixels_of(play, 1) > 50
    play.until("wrong")
    assert bar(play).clock.hidden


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
        ({"mode": "practice", "level": 1}, "3-5=☹"),
        ({"mode": "turns", "level": 2, "version": "any"}, "3-5=☹"),
        ({"mode": "race", "level": 1}, "3-5=-2"),
        ({"mode": "practice", "level": 3}, "5-7=-2"),
    ],
)
def test_young_children_see_no_negative_total_outside_a_race(settings, shown):
    play = begin(**settings)
    way = "left" if settings["level"] == 3 else "down"
    play.press("p1", way, "p1", way, way, "p1")
    play.wait(1300)
    assert (play.phase, bar(play).sum.text) == ("wrong", shown)
    assert (words(play) == "NOT ENOUGH TO TAKE") == ("☹" in shown)


def test_with_aids_each_step_hops_wherever_the_total_shows():
    play = begin(mode="practice", level=1, aids=1)
    play.press("p1", "down")
    hops, ball = bar(play)._hops
    assert (bar(play).sum.text, hops.width, bar(play).hopping) == ("3+5=8", 5, 10)
    assert ball.x + ball.tile_width // 2 == hops.x + 5 * hops.tile_width
    play.press("right", "p1")
    hops, ball = bar(play)._hops
    assert hops.width == 1 and ball.x + ball.tile_width // 2 == hops.x
    race = begin(level=1, aids=1)
    race.press("p1", "down", "down", "down")
    assert not bar(race).hopping
    race.press("p1")
    race.wait(1300)
    assert (bar(race).sum.text, bar(race)._hops[0].width) == ("3+5=8", 5)


def test_with_aids_a_card_has_as_many_dots_as_its_number():
    play = begin("picopad", level=3, aids=1)
    picture, layout = play.board.picture(), play.app.scene.table.layout
    for cell, number in enumerate(play.game.dealer.grid):
        x, y = layout.centre_of(cell)
        area = [(a, b) for a in range(x - 12, x + 13) for b in range(y - 12, y + 13)]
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
    seat = play.app.scene.seats[0]
    place = seat.next_place()
    play.answer(1)
    card, flight = play.app.screen._card, []
    while not seat.cards:
        flight.append((card.x + card.tile_width // 2, card.y + card.tile_height // 2))
        play.wait(20)
    assert flight[0][0] > 100 and flight[-1] == place
    assert moods(play) == [faces.HAPPY, faces.CALM]


@pytest.mark.parametrize("board", [handheld.name for handheld in handhelds.every()])
def test_every_pile_has_its_places_within_its_own_column(board):
    for players, goal in ((2, 1), (2, 20), (3, 7), (4, 20)):
        scene = Playtest(board, "play", players=players, win=goal, aids=goal % 2 ^ 1).app.scene
        boxes = []
        for seat in scene.seats:
            pile = seat._pile
            assert [pile[n] for n in range(pile.width * pile.height)].count(1) == goal
            for part in (pile, seat._head):
                size = (part.width * part.tile_width, part.height * part.tile_height)
                boxes.append((part.x, part.y, part.x + size[0], part.y + size[1]))
        for n, (left, top, right, bottom) in enumerate(boxes):
            assert any(
                x <= left and y <= top and right <= x + width + 1 and bottom <= y + height
                for x, y, width, height in scene.table.layout.columns
            )
            assert not any(
                left < c and a < right and top < d and b < bottom for a, b, c, d in boxes[:n]
            )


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
    play.hold("down", 20000)
    assert play.phase == phase and play.app.scene.table.path.steps
    play.wait(400)
    assert play.phase != phase
    play = begin()
    play.answer(1, right)
    play.hold("down", 60500)
    assert play.phase != phase


def face_up(play):
    grid = play.app.scene.table.grid
    return {cell for cell, face in enumerate(grid.digits) if face[0] != 10 and not face.hidden}


def test_the_tournament_rule_hides_the_numbers_in_the_calls_first_picture():
    play = begin(strict=1)
    seen, paint = [], play.board.paint
    play.board.paint = lambda: (seen.append((play.phase, face_up(play))), paint())
    play.press("p2")
    assert next(cells for phase, cells in seen if phase == "trace") == {12}
    play.wait(500)
    backs = [face for face in play.app.scene.table.grid.digits if face[0] == 10]
    assert (len(backs), any(face.hidden for face in backs)) == (24, False)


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


def test_a_long_walk_keeps_every_minus_and_its_latest_pluses():
    play = begin(answer_seconds=0)
    walk = "up p1 right down down left left up up up right right right down p1"
    play.press("p1", *walk.split())
    signs = play.app.scene.table.path.group
    assert [sign[0] for sign in signs] == [marks.MINUS, *[marks.PLUS] * 8, marks.MINUS]
    play.press("up", "left", "left", "left", "down", "down", "down", "right", "right", "up", "up")
    assert [sign[0] for sign in signs] == [marks.MINUS]
