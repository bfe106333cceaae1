"""Wild hands, on keys or on glass. Some events are sensible, so that games get somewhere."""

from mathmaze_core.maze.dice import Dice
from mathmaze_core.maze.path import cells_of
from mathmaze_ui.board import KEY_COUNT, KEY_NAMES, LOST_EVENTS

from .child import next_key

_PAUSES = (0, 0, 1, 3, 30, 30, 30, 60, 60, 120, 400, 1700)
_STRIDE_MS = 200


def wait(play, ms):
    board, until = play.board, play.board.now + ms
    play.machine.step()
    while board.now < until:
        board.now = min(board.now + _STRIDE_MS, until)
        play.machine.step()


class Keys:
    kind = "keys"

    def __init__(self, play, luck):
        self.play, self.luck, self.dice = play, luck, Dice(luck.getrandbits(20))
        self._sense = luck.choice((0.1, 0.2, 0.35, 0.8))
        self.begin()

    def begin(self):
        self.play.board.bounce_ms = 25

    def event(self):
        """Returns its kind."""
        play, luck = self.play, self.luck
        if luck.random() < self._sense:
            self.sensible()
        elif luck.random() < 0.993:
            self.wild()
            wait(play, luck.choice(_PAUSES))
            return self.kind
        else:
            play.board.edge(LOST_EVENTS, False)
            wait(play, luck.choice((0, 20000, 70000)))
        return Keys.kind

    def sensible(self):
        for _ in range(100):
            key = next_key(self.play.app, self.dice)
            if key is not None:
                return self.press(key)
            wait(self.play, 200)
        return self.wild()

    def press(self, key):
        for pressed in (False, True, False):
            self.play.board.edge(key, pressed)
            wait(self.play, 40)

    def wild(self):
        self.play.board.edge(self.luck.randrange(KEY_COUNT), self.luck.random() < 0.55)

    def let_go(self):
        for key in range(KEY_COUNT):
            self.play.board.edge(key, False)


class Touches(Keys):
    """Three fingers on the screen, and the big buttons beside it."""

    kind = "touches"

    def begin(self):
        self._places = [(0, 0)] * 3

    def wild(self):
        play, luck = self.play, self.luck
        roll, finger, areas = luck.random(), luck.randrange(3), list(play.areas())
        if roll < 0.4 and areas:
            play.drag(play.middle(luck.choice(areas)), finger=finger)
        elif roll < 0.45 and play.phase in ("search", "trace"):
            cells = cells_of(play.game.solution())
            play.over(*[(cell % 5 - 2, cell // 5 - 2) for cell in cells])
        elif roll < 0.5:
            play.button(luck.choice(KEY_NAMES[4:]))
        else:
            what, canvas = luck.choice(("down", "move", "move", "up", "up")), play.board.canvas
            if what == "move" or luck.random() < 0.3:
                size = canvas.width, canvas.height
                self._places[finger] = tuple(luck.gauss(side / 2, side / 3) for side in size)
            play.do(what, self._places[finger], finger)

    def let_go(self):
        for finger, place in enumerate(self._places):
            self.play.do("up", place, finger)
        super().let_go()
