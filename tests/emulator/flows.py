"""Long ways through the game on the emulated Pico, for the tests and the benchmark."""

from mathmaze.sim.playtest import keys_for
from mathmaze_core.maze.path import total_of

from .device import PINS, Device

# Every mode, version and language once, each with its most demanding choices.
VISITS = (
    {"mode": "robot", "language": "uk", "level": 5},
    {"mode": "race", "language": "bg", "level": 5, "players": 4},
    {"mode": "turns", "language": "de", "version": "free", "players": 3},
    {"mode": "together", "language": "fr", "version": "any", "level": 5},
    {"mode": "practice", "language": "es", "version": "green", "level": 5},
)


def win_a_card(device):
    """Whoever may answer does so rightly. The robot is left to itself."""
    device.until("search")
    turn, holder = device.game("turn()"), device.game("error_card")
    if device.game("rules.free"):
        if turn == 1 and device.game("rules.mode") == "robot":
            return device.until("right", "wrong")
        button = f"p{turn + 1}"
        spent = device.game("spent_routes")
        path = next(bytes([way] * 2) for way in range(4) if bytes([way] * 2) not in spent)
        total = total_of(device.game("dealer.grid"), path)
        return device.press(button, *keys_for(path, button), *["up"] * total, button)
    if holder == 0 and device.game("rules.mode") == "robot":
        return device.until("right", "wrong")
    return device.answer(1 + (turn if turn is not None else int(holder == 0)))


def play_to_the_end(device):
    while True:
        device.until("search", "over")
        if device.phase == "over":
            return
        win_a_card(device)


def long_visit(heap, **settings):
    """The menus, the tutorial, a game with all its screens, a rematch and a resumed game."""
    with Device(heap=heap, **{"code": 7, "win": 2, "levle": 1} | settings) as device:
        device.until("notice")
        device.press("p1")
        device.until("title")
        device.press("p1")
        device.until("tutorial")
        device.press("p1", "right", "right", "p1", "right", "p1")
        device.until("title")
        device.press("right", "p1")
        device.until("setup")
        keys = device.ask("app.screen._keys()")
        device.press(*["up"] * (len(keys) - keys.index("code")), "right", then=400)
        device.until("code")
        device.press("p1")
        device.until("title")
        device.press("p1")
        device.until("search")
        if not device.game("rules.free"):
            # The longest path there is, round and round, takes the most heap to draw.
            spiral = "up right down down left left up up up right right right down down down down"
            device.press("p1", *spiral.split(), *["left"] * 4, *["up"] * 5, then=40)
            device.press("p1")
            device.until("search")
        device.press("menu", "right", then=400)
        device.press("p1", "p2", "p3", "p4", then=400)
        play_to_the_end(device)
        device.run(4500)
        device.press("p1")
        device.until("search")
        device.press("menu", "right", "right", "p1", then=400)
        device.until("title")
        device.press("right", "right", "p1", then=400)
        device.until("setup")
        device.press("p1")
        device.until("title")
        device.press("p1")
        win_a_card(device)
        device.until("search")
        return device.console


def close_races(device, gap_ms, trials):
    """How many pairs of presses were ordered rightly: idle, in a redraw and in a collection."""
    device.until("search")
    right = 0
    for trial in range(trials):
        first, second = ("p1", "p2") if trial % 2 else ("p2", "p1")
        # Spread over the scan's millisecond, and late enough for the busy work to have begun.
        delay = 30 + trial * 0.37 % 5
        for key, after in ((first, delay), (second, delay + gap_ms)):
            device.set_pin(PINS[key], False, after_ms=after)
            device.set_pin(PINS[key], True, after_ms=after + 40)
        if trial % 3:
            device.ask(f'load("meter").{"redraw" if trial % 3 == 1 else "collect"}(app)')
        device.run(200)
        right += device.game("answering") == int(first[1]) - 1
        device.ask('load("meter").search_again(app)')
    return right
