"""The ways through the game that the heap is measured with."""

from simulator.desktop.playtest import keys_for, slip

from .device import Device
from .flows import play_to_the_end
from .full_class import a_full_class, two_busy_classes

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
CLASS = {"language": "en", "code": 7, "win": 1, "passcode": "1000"}


def a_race(heap, uf2=None, pupils=True):
    """From power-on, guests or two of forty pupils: a mistake, a skip, a new grid, a rematch."""
    settings = {"language": "bg", "code": 7, "win": 2, "reshuffle": 2, "class_size": 40 * pupils}
    with Device(
        heap=heap, uf2=uf2, nvm=a_full_class()[1] if pupils else None, **settings
    ) as device:
        _from_the_title(device, "race", "register", "notice", "countdown")
        take_seats(device)
        _all_of_a_game(device)
        device.choose("again")
        device.answer(2)
        device.until("search")
        return device.console


def everything(heap, uf2=None, laps=2, begin=None):
    """Every scene and mode, in all the languages, without a restart and with two classes."""
    files, nvm = two_busy_classes()
    given = {"heap": heap, "uf2": uf2, "nvm": nvm, "files": files, "metered": bool(begin)}
    with Device(**given, levle=1, **CLASS) as device:
        device.until("notice")
        if begin:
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
    """Also says which class, and that a saved game is to be replaced."""
    steps = 0
    while (phase := device.phase) in ("replace", "notice", "register"):
        # A card that is taken refuses a second child.
        steps += phase == "register"
        device.press(*["right"] * (1 if phase != "register" or steps < 3 else steps - 1))
        device.press("p1", then=300)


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
    device.press("right", "p1", then=600)  # which class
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
    _from_the_title(device, settings["mode"], "register", "replace", "show")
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
    _from_the_title(device, "go_on", "register")
    take_seats(device)
    pause(device, "leave")
    _from_the_title(device, "with_friends", "modes")
    device.choose("race")
    device.until("replace")
    device.press("menu", then=400)


def _journey(device):
    _from_the_title(device, "journey", "register")
    take_seats(device)
    a_stage(device)
    device.press("p1")
    pause(device, "learn")
    device.until("lesson")
    device.run(6000)
    device.press("menu", then=400)
    device.choose("leave")
    device.until("map")
    device.press("menu", then=400)


def a_stage(device):
    """From the map and back to it, with every twist, a miss and a hint."""
    device.until("map")
    device.ask("app.scene.go_to(47)")
    device.press("p1")
    for right in (False, True, True, True):
        device.until("search")
        path, grid = device.game("solution()"), device.game("puzzle.grid")
        device.press("p1", *keys_for(path if right else slip(path), "p1", grid), "p1")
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
    device.choose("leave")
    device.until("title")
