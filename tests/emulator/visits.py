"""The ways through the game that the heap is measured with."""

from simulator.desktop.playtest import keys_for, slip

from .device import Device
from .flows import play_to_the_end
from .full_class import a_full_class

# Every mode and version of the round, each with its most demanding choices.
_GAMES = (
    {"mode": "robot", "level": 5, "version": "full", "strict": 0, "aids": 0},
    {"mode": "race", "players": 4, "strict": 1},
    {"mode": "turns", "version": "free", "players": 3},
    {"mode": "together", "version": "any", "aids": 1},
    {"mode": "practice", "version": "green"},
)
# The longest path there is, round and round, takes the most heap to draw.
_SPIRAL = (
    "up right down down left left up up up right right right down down down down"
    " left left left left up up up up up"
)
CLASS = {"language": "en", "code": 7, "win": 1, "class_size": 40, "passcode": "1000"}


def a_race(heap, uf2=None):
    """Straight after power-on, with a mistake, a skipped round, a new grid and a rematch."""
    with Device(heap=heap, uf2=uf2, language="bg", code=7, win=2, reshuffle=2) as device:
        device.until("title")
        device.choose("race")
        _all_of_a_game(device)
        device.choose("again")
        device.answer(2)
        device.until("search")
        return device.console


def everything(heap, uf2=None, laps=2, begin=lambda device: None):
    """Every scene and mode, in all the languages, without a restart and with 40 pupils."""
    with Device(heap=heap, uf2=uf2, nvm=a_full_class()[1], levle=1, **CLASS) as device:
        device.until("notice")
        begin(device)
        device.press("p1")
        for _ in range(laps):
            _tutorial(device)
            _teacher(device)
            for settings in _GAMES:
                _start(device, settings)
                _all_of_a_game(device)
                device.choose("leave")
            _resume(device)
            _journey(device)
            _show(device)
        return device.console


def _from_the_title(device, choice, *phases):
    device.until("title")
    device.choose(choice)
    device.until(*phases)


def take_seats(device):
    while device.phase == "register":
        device.press("right", "p1", then=300)


def pause(device, choice):
    device.until("search")
    if "menu" in device.rig.keys:
        device.press("menu", then=400)
    else:
        device.press("up", ms=1600, then=400)
    device.choose(choice)


def _tutorial(device):
    _from_the_title(device, "learn", "tutorial")
    device.press("p1", "right", "right", "p1", "right", "p1", then=200)


def _teacher(device):
    _from_the_title(device, "teacher", "passcode")
    device.press("up", "p1", "p1", then=900)
    device.until("records")
    device.press("up", "up", "p1", "menu", then=700)


def _start(device, settings):
    """Through the set-up, to the next language and the code's digits."""
    device.until("title")
    device.ask(f"app.scene.settings.passing.update({settings})")
    _from_the_title(device, "setup", "setup")
    keys = device.ask("app.screen._keys()")
    device.press(*["up"] * (len(keys) - keys.index("language")), "right", "up", "right", then=500)
    device.until("code")
    device.press("p1")
    _from_the_title(device, settings["mode"], "register", "show")
    take_seats(device)


def _all_of_a_game(device):
    device.until("search")
    if not device.game("rules.free"):
        device.press("p1", *_SPIRAL.split(), "p1", then=60)
        device.until("wrong")
    pause(device, "answer")
    device.press("p2", "p3", "p4")
    play_to_the_end(device)
    device.run(4500)


def _resume(device):
    _start(device, {"mode": "practice"})
    pause(device, "hint")
    pause(device, "leave")
    _from_the_title(device, "go_on", "search")
    pause(device, "leave")


def _journey(device):
    _from_the_title(device, "journey", "register")
    take_seats(device)
    a_stage(device)
    device.press("menu", then=400)


def a_stage(device):
    """From the map and back to it, with every twist, a miss and a hint."""
    device.until("map")
    device.ask("app.scene.go_to(47)")
    device.press("p1")
    for right in (False, True, True, True):
        device.until("search")
        path = device.game("solution()")
        device.press("p1", *keys_for(path if right else slip(path), "p1"), "p1")
        if not right:
            pause(device, "hint")
    device.until("map")


def _show(device):
    _start(device, {"mode": "show", "level": 4, "version": "full"})
    device.press("right", "p1", "p1", then=900)
    device.press("up", *keys_for(device.game("way()"), "p1"), "p1", then=400)
    device.until("right")
    device.until("show")
    device.press("menu", then=400)
    device.until("title")
