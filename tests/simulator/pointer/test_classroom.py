import pytest

from .fingers import BOARDS, CENTRE, Fingers


@pytest.mark.parametrize("board", BOARDS)
def test_pupils_find_themselves_in_the_register(board):
    game = Fingers(board, language="en", class_size=27, players=3)
    game.choose("race")
    game.drag(game.line(5), game.line(2))
    game.tap(game.line(0))
    game.tap(game.pupil(29))
    for _ in range(2):  # a double click, whose second half would land on pupil 3
        game.drag(game.pupil(23))
    game.tap(game.pupil(0))
    game.drag(game.line(2), game.line(5))
    game.tap(game.pupil(27))
    assert game.state()["pupils"] == [23, None, 27]


def open_the_teachers_page(game):
    game.choose("teacher")
    game.tap(game.digit(1, 0.5), game.digit(1, 0.5), game.digit(3, 1.4), game.line(6))
    assert game.phase == "teacher"


@pytest.mark.parametrize("board", BOARDS)
def test_the_teacher_reads_the_records_and_clears_them(board):
    game = Fingers(board, language="en", class_size=12, passcode="0209")
    open_the_teachers_page(game)
    game.choose("records")
    game.tap(game.line(2), game.line(6, 0.9))
    game.drag(game.line(1), game.line(4))
    assert game.app.screen.page == 1
    game.tap(game.line(6))
    game.choose("clear")
    place = game.picture_of("clear")
    game.tap(place, place)
    assert game.phase == "teacher", "tapping on in one place must not clear the records"
    for _ in range(3):
        game.choose("clear")
    assert game.app.screen.chooser.names == ["leave"]


@pytest.fixture(params=BOARDS)
def show(request):
    game = Fingers(request.param, "play", mode="show", code=7)
    game.until("show")
    return game


def cue(game, place):
    sprite = game.app.screen.cues[place]
    return sprite.x + 4, sprite.y + 4


def test_rounds_are_turned_and_ways_uncovered(show):
    show.tap(cue(show, 2), cue(show, 2), cue(show, 0))
    show.over((2, 1), (-1, 1))
    show.over((1, 1))
    show.over((1, 1))
    assert (show.state()["round"], show.game.uncovered) == (3, 2)


def test_a_child_traces_their_own_way_from_the_centre(show):
    show.trace(show.game.solution())
    show.button("p1")
    assert show.phase == "right"
    show.until("show")
    show.tap(cue(show, 4))
    show.over(CENTRE, (0, 1))
    assert show.path == "D+"
