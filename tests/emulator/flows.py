"""Long ways through the game on the emulated Pico, for the tests and the benchmark."""

from mathmaze_core.maze.path import total_of
from simulator.desktop.playtest import keys_for

from .device import PINS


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
