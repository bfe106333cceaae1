"""Wild hands on the real screens, with power cuts. A crash, a wedge or a wrong record raises."""

import contextlib
import io
import random
from collections import Counter

from mathmaze_core.maze.dice import Dice
from mathmaze_core.play.modes import MODES, VERSIONS
from mathmaze_ui.board import LOST_EVENTS
from simulator.desktop.desktop import PowerOff
from simulator.hosting import handhelds
from tools.cli import flags

from .child import next_key
from .flash import Flash
from .tally import Tally, Watched

_EVENTS_A_DEVICE = 1500
_PAUSES = (0, 0, 1, 3, 30, 30, 30, 60, 60, 120, 400, 1700)


def mash(events, seed):
    """Returns counts of what happened."""
    luck, seen = random.Random(seed), Counter()
    with contextlib.redirect_stderr(io.StringIO()):
        while seen["events"] < events:
            _one_device(luck, seen)
    return seen


def _one_device(luck, seen):
    board, nvm = luck.choice(handhelds.every()).name, Flash(drive_kb=508)
    settings = {
        "mode": luck.choice(MODES),
        "version": luck.choice(VERSIONS),
        "language": luck.choice(flags.languages()),
        "level": luck.randint(1, 5),
        "players": luck.randint(2, 4),
        "win": luck.randint(1, 4),
        "reshuffle": luck.choice((0, 1, 5)),
        "answer_seconds": luck.choice((0, 2, 15, 15, 999)),
        "class_size": luck.choice((0, 0, 3, 40)),
        "passcode": "0000",
        "aids": luck.randint(0, 1),
        "strict": luck.randint(0, 1),
    }
    seen.update([board, settings["mode"], settings["version"], settings["language"]])
    tally = Tally(nvm)
    until = seen["events"] + _EVENTS_A_DEVICE
    while seen["events"] < until:
        try:
            start = luck.choice((None, "resume", "resume", "play"))
            play = Watched(board, start, nvm, luck.getrandbits(30), **settings)
            play.tally = tally
            _wild(play, luck, seen, luck.randint(20, 500))
            nvm.cut_after = None
            _gets_on(play, luck)
            play.board.picture()
            tally.check(cut=False)
        except PowerOff:
            seen["cuts in a write"] += 1
            nvm.drive.power_on()
            tally.check(cut=True)
        seen["power cuts"] += 1
    seen["pupils' answers checked"] += sum(answers for answers, _ in tally.counts.values())


def _wild(play, luck, seen, events):
    dice = Dice(luck.getrandbits(20))
    if luck.random() < 0.3:
        play.nvm.cut_after = luck.randrange(luck.choice((400, 20000)))
    for _ in range(events):
        seen["events"] += 1
        seen["in " + play.phase] += 1
        roll, key = luck.random(), next_key(play.app, dice)
        if roll < 0.35 and key is not None:
            play.run(play.hands.press((key,)))
        elif roll < 0.995:
            play.hands.edge(luck.randrange(9), luck.random() < 0.55)
            play.wait(luck.choice(_PAUSES))
        else:
            play.board.edge(LOST_EVENTS, False)
            play.wait(luck.choice((0, 20000, 70000)))


def _gets_on(play, luck):
    """Calm hands must be able to win a card, whatever the wild ones left behind."""
    dice = Dice(luck.getrandbits(20))
    for key in range(9):
        play.hands.edge(key, False)
    play.wait(3000)
    for _ in range(3000):
        if play.phase == "right":
            return
        key = next_key(play.app, dice)
        play.run(play.hands.wait(200) if key is None else play.hands.press((key,)))
    raise AssertionError(f"wedged: {play.state()}")
