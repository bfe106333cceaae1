"""One power-on of the real game, with someone looking over the children's shoulders."""

from unittest import mock

from mathmaze_core.pupils.ids import UNTITLED, split_seats
from mathmaze_core.pupils.life import SEATS_TAG
from mathmaze_core.saves.sections import JOURNEY
from simulator.desktop import playtest
from simulator.desktop.desktop import Desktop

from ..simulator.pointer.fingers import Fingers
from .tally import journey_of


class Cabled(Desktop):
    """It saves as its flash's chip does, and a computer can come and ask for its records."""

    plugged_in = is_asked = False
    sent = b""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.nvm_appends = self.nvm.chip == "rp2040"

    def sync(self):
        self.nvm.drive.flush()

    def has_computer(self):
        return self.plugged_in

    def asked(self):
        asked, self.is_asked = self.is_asked, False
        return asked

    def send(self, data):
        self.sent += data[:30]
        return len(data[:30])


class Watched(Fingers):
    def __init__(self, tally, marks, room, *arguments, **settings):
        """`marks` are those of the classes that the board is handed."""
        self.tally, self._marks = tally, {*marks, UNTITLED}
        self.verdict = None  # that is being saved
        self.screen_name, self._screen = "", None
        self._picks = None  # in the register: its class's mark, and the numbers
        board = type("Cabled", (Cabled,), {"record_room": room})
        with mock.patch.object(playtest, "Desktop", board):
            super().__init__(*arguments, **settings)
        self._step, self.machine.step = self.machine.step, self._watched_step
        self._look()

    def _watched_step(self):
        try:
            self._step()
        finally:
            if getattr(self.board.app, "screen", None) not in (None, self._screen):
                self._look()
        if self.verdict:
            self.tally.note(*self.verdict)
            self.verdict = None

    def _look(self):
        screen = self._screen = self.app.screen
        scene, name = self.app.scene, type(screen).__module__.partition(".")[2]
        self.screen_name = name
        if name == "teacher.register":
            self._picks = scene.handout.mark, screen.taken
        elif name == "menus.title":
            self._picks = None
        elif name == "teacher.gift":
            self.tally.gift = scene.memory.get(JOURNEY)
        elif name == "teacher.clear":
            self.tally.read()  # as the teacher is told to
        elif screen.phase in ("right", "wrong") and self.game.rules.mode != "show":
            self._see_verdict(scene, self.game)

    def _see_verdict(self, scene, game):
        mark, numbers = split_seats(scene.memory.get(SEATS_TAG))
        if game.rules.mode == "journey":
            mark, numbers = self._picks or (UNTITLED, b"")
        elif self._picks and any(self._picks[1]):
            # A game that is taken up again is whose the save says it is.
            assert (mark, list(numbers)) == self._picks
        elif self._picks:
            assert not numbers
        if mark in self._marks and any(numbers[game.answered : game.answered + 1]):
            self.verdict = (mark, numbers[game.answered]), not game.fault, journey_of(game)
