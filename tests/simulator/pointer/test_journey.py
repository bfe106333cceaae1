import pytest

from mathmaze_core.maze.grid import LEFT, RIGHT
from mathmaze_ui.colours import BLACK, RED

from .fingers import BOARDS, CENTRE, PAGES, Fingers


def journey(board, **flags):
    return Fingers(board, "play", flags={"mode": "journey", **flags}, language="en")


def past_lessons(game):
    while game.phase == "lesson":
        game.wait(1100)
        game.tap(*game.areas())
    return game


@pytest.mark.parametrize("board", BOARDS[:1] + PAGES[::3])
@pytest.mark.parametrize("stage, rim", [(None, 1), (38, 2)])
def test_a_stage_is_played(board, stage, rim):
    game = journey(board, stage=stage) if stage else journey(board, level=1)
    if not stage:
        assert list(game.areas()) == ["stage-1"]
        game.tap("stage-1")
    past_lessons(game)
    for _ in range(3):
        game.until("search")
        game.trace(game.game.solution(), rim)
        game.tap("hand-in")
        assert game.phase == "right"
    game.until("map")
    stage = stage or 1
    assert (game.state()["stage"], game.state()["stars"][stage - 1]) == (stage + 1, 3)
    game.tap(f"stage-{stage}")
    assert (game.phase, game.state()["stage"]) == ("search", stage)


@pytest.mark.parametrize("board", BOARDS + PAGES)
def test_the_arrows_and_a_swipe_lead_to_other_worlds(board):
    game, stages = journey(board, level=3), []
    for move in ("world-on", LEFT, LEFT, "world-back", RIGHT):
        (game.tap if isinstance(move, str) else game.swipe)(move)
        stages.append(game.state()["stage"])
    assert stages == [11, 21, 21, 11, 1]


@pytest.mark.parametrize("board", BOARDS + PAGES)
@pytest.mark.parametrize("stage, aids", [(1, 0), (50, 0), (50, 1)])
def test_the_panel_keeps_to_its_columns_and_overlaps_nothing(board, stage, aids):
    table = past_lessons(journey(board, stage=stage, aids=aids, pupils=(7,))).app.scene.table
    panel = table.panel

    def pixels(box):
        x, y, width, height = box
        return {(x + across, y + down) for across in range(width) for down in range(height)}

    boxes = [need[0] for need in panel.needs] + panel.star_boxes + [panel.badge]
    boxes += [box for box in (panel.figure, panel.view) if box]
    free = pixels(table.columns[0]) | pixels(table.columns[1])
    for box in boxes:
        assert pixels(box) <= free
        free -= pixels(box)


def test_a_lesson_shows_a_hand_to_a_child_who_taps_and_keys_to_one_who_does_not():
    for tapping in (True, False):
        game, hands = journey(PAGES[0], stage=24), set()
        game.board.canvas.tapping = tapping
        game.wait(3200)
        if tapping:
            game.tap(game.at(0, -1))
        while game.phase == "lesson":
            hands.add(game.board.canvas._hovering)
            game.wait(200)
        # The centre, the rock, three cards, a sign and the tick.
        assert len(hands - {None}) >= 6 if tapping else hands == {None}


def test_a_drag_and_a_tap_stop_at_a_rock():
    game = past_lessons(journey("pybadge", stage=26))
    rocks = [(column - 2, row - 2) for row, column in game.state()["rocks"]]
    x, y = next(rock for rock in rocks if abs(rock[0]) + abs(rock[1]) == 1)
    game.over(CENTRE, (3 * x, 3 * y))
    assert (game.phase, game.path, game.game.trace.way_out) == ("trace", "", None)
    game.wait(500)
    game.drag(game.at(x, y))
    assert (game.path, game.app.scene.table.grid.papers[12 + 5 * y + x]) == ("", RED)
    game.wait(500)
    assert game.app.scene.table.grid.papers[12 + 5 * y + x] == BLACK


@pytest.mark.parametrize("board", ["pybadge", PAGES[0]])
def test_world_1_has_no_sign_to_turn_and_after_two_misses_a_hint_to_tap(board):
    game = past_lessons(journey(board, stage=1))
    for _ in range(2):
        assert "hint" not in game.areas()
        game.tap("card-0-1", "card-0-1")
        assert (game.path, "sign-1" in game.areas()) == ("U+", False)
        game.tap("hand-in")
        game.until("search")
    game.tap("hint")
    assert (game.phase, game.game.hints) == ("search", 1)
