"""The real window on a real X server, played with real key presses."""

import subprocess
import sys

import pytest

from classroom.puzzles.deals import deals
from mathmaze_core.maze.path import MINUS, cells_of
from simulator.desktop.playtest import Playtest, keys_for, slip

from .x_server import eventually, laptop_and_projector, one_monitor

KEYBOARD = {
    "p1": {"p1": "q", "up": "w", "down": "s", "left": "a", "right": "d"},
    "p2": {"p2": "Return", "up": "Up", "down": "Down", "left": "Left", "right": "Right"},
}


def settled(twin):
    """Its picture once a screen has come to rest, since the window is seen only now and then."""
    twin.wait(1000)
    return twin.board.picture()


def race(folder, board):
    """The flags of a race to one card, and the same race with no window."""
    (folder / "settings.toml").write_text("MATHMAZE_WIN = 1\nMATHMAZE_ANSWER_SECONDS = 0")
    flags = ["--board", board, "--code", "7", "--start", "race"]
    flags += ["--settings", folder / "settings.toml", "--state", folder]
    return flags, Playtest(board, "play", code=7, win=1, answer_seconds=0)


def test_a_whole_game_with_a_wrong_answer_by_each_player(tmp_path):
    flags, twin = race(tmp_path, "pybadge")
    solution = next(deals(7, 2, "full", 5, 1)).solution
    screen = (32, 0, 960, 768)
    with one_monitor(1024, 768) as server, server.game(*flags, "--fullscreen"):
        for button, path in (("p1", slip(solution)), ("p2", slip(solution)), ("p1", solution)):
            twin.until("search")
            server.shows(settled(twin), screen)
            for keys in ([button], keys_for(path, button), [button]):
                server.run("xdotool", "key", *map(KEYBOARD[button].get, keys))
                twin.press(*keys)
                if twin.phase == "trace":
                    server.shows(settled(twin), screen)
        twin.wait(9000)
        assert twin.state()["winner"] == 1
        server.shows(settled(twin), screen)


def test_a_race_is_won_with_the_mouse(tmp_path):
    flags, twin = race(tmp_path, "picopad")
    twin.until("search")
    screen, grid, solution = (160, 0, 960, 720), twin.app.scene.table.grid, twin.game.solution()
    places = [
        (160 + 3 * (x + 19), 3 * (y + 19)) for x, y, *_ in map(grid.box_of, cells_of(solution))
    ]
    with one_monitor(1280, 720) as server, server.game(*flags, "--fullscreen"):

        def drag(first, *rest):
            # X merges moves that come at once.
            moves = [word for place in rest for word in ("sleep", 0.1, "mousemove", *place)]
            server.run("xdotool", "mousemove", *first, "mousedown", 1, *moves, "mouseup", 1)

        server.shows(settled(twin), screen)
        drag((1200, 360))
        (x1, y1), (x2, y2) = places[-2:]
        drag(*places, (2 * x2 - x1, 2 * y2 - y1))
        for step, (x1, y1), (x2, y2) in zip(solution, places, places[1:], strict=False):
            if step & MINUS:
                drag(((x1 + x2) // 2, (y1 + y2) // 2))
        twin.press("p2", *keys_for(solution, "p2"))
        server.shows(settled(twin), screen)
        drag((1200, 360))
        twin.press("p2")
        twin.wait(15000)
        assert twin.state()["winner"] == 2
        server.shows(settled(twin), screen)


def test_f11_fills_the_projector_that_the_window_was_dragged_to(tmp_path):
    flags, twin = race(tmp_path, "picopad")
    twin.until("search")
    with laptop_and_projector(tmp_path) as server, server.game(*flags, hurried=False):
        window = server.window()
        server.run("xdotool", "windowsize", "--sync", window, 800, 600)
        server.run("xdotool", "windowmove", "--sync", window, 2100, 50)
        server.run("xdotool", "windowactivate", "--sync", window, "key", "F11")
        server.shows(settled(twin), (1920 + 106, 0, 1067, 800))
        server.run("xdotool", "key", "F11")
        eventually(
            lambda: "800x600" in server.run("xdotool", "getwindowgeometry", window), "it shrink"
        )
        server.run("xdotool", "windowmove", "--sync", window, 100, 50)
        server.run("xdotool", "key", "F11")
        server.shows(settled(twin), (240, 0, 1440, 1080))


def test_the_clock_stands_still_while_the_window_manager_has_it_minimised():
    code = """if True:
        import sys
        import mathmaze; from simulator.hosting import handhelds
        import mathmaze; from simulator.desktop.window import Window
        from mathmaze_ui.main import Machine

        def runs():
            before = window.ticks()
            for _ in range(20):
                window.rest()
            return window.ticks() != before

        window = Window(handhelds.named("pybadge"), None, None)
        window.open(False)
        Machine(window).step()
        for _ in sys.stdin:
            print(runs(), flush=True)
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        one_monitor(640, 480) as server,
        subprocess.Popen([sys.executable, "-P", "-c", code], env=server.env, **pipes) as game,
    ):

        def runs():
            print(file=game.stdin, flush=True)
            return game.stdout.readline() == "True\n"

        assert runs()
        window = server.window()
        server.run("xdotool", "windowminimize", window)
        eventually(lambda: not runs(), "the clock stop")
        server.run("xdotool", "windowactivate", window)
        eventually(runs, "the clock go on")


@pytest.mark.parametrize(
    ("layout", "caps"),
    [
        ("us", "W S A D Q Enter V M"),
        ("fr", "Z S Q D A Enter V ,"),
        ("us -variant dvorak", ", O A E ' Enter K M"),
        ("bg -variant phonetic", "В С А Д Я Enter Ж М"),
    ],
)
def test_the_legend_names_the_keys_of_the_layout_in_use(layout, caps):
    code = (
        "import mathmaze; from simulator.desktop.window import Pane;"
        "print(*Pane((160, 128), ((0,), (1,)), False).caps.values())"
    )
    with one_monitor(640, 480) as server:
        server.run("setxkbmap", *layout.split())
        command = [sys.executable, "-P", "-X", "utf8", "-c", code]
        assert subprocess.check_output(command, env=server.env, encoding="utf-8").strip() == caps
