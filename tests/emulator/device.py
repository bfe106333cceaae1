"""The built game on the emulated Pico, played through its GPIO pins."""

import ast
from functools import cache
from pathlib import Path

from boards.pico_lcd import KEYS
from classroom.saves import save_file
from simulator.desktop.playtest import keys_for, settings_file, slip
from simulator.hosting import handhelds
from tools.deploy.compiling.compiler import compiled
from tools.deploy.drive import checksums
from tools.deploy.drive.contents import files_for

from ..short_names import translated
from .pico import Pico
from .rigs import RIGS

HEAP = 120 * 1024
RACE_HEAP = 100 * 1024
_EARLY_REMOUNT = (
    b"import storage; storage.remount('/', True, disable_concurrent_write_protection=True)"
)
PINS = {key: int(pin[2:]) for key, pin in KEYS.items()}


@cache
def built(board="pico_lcd"):
    return compiled(files_for(handhelds.named(board)))


class Device(Pico):
    def __init__(
        self,
        start=None,
        heap=HEAP,
        nvm=None,
        files=None,
        seed=1,
        board="pico_lcd",
        rig=None,
        uf2=None,
        metered=False,
        **settings,
    ):
        probe = f"HEAP = {heap}\nSTART = {start!r}\nMETERED = {metered}\n"
        probe += Path(__file__).with_name("probe.py").read_text()
        drive = checksums.added(built(board)) | {
            "game.py": built(board)["code.py"].replace(b"__main__", b"game"),
            "code.py": translated(probe, board).encode(),
            "settings.toml": settings_file(**settings),
        }
        drive[save_file.PATH] = save_file.blank(handhelds.named(board).drive_kb)
        # The probe waits for the console, by when code.py's own call would come too late.
        drive["boot.py"] = _EARLY_REMOUNT
        drive["meter.py"] = Path(__file__).with_name("meter.py").read_bytes()
        self._board = board
        drive |= files or {}
        for name in drive.keys() - {"code.py", "game.py"}:
            if name.endswith(".py") and "/" not in name:
                drive[name] = translated(drive[name], board).encode()
        super().__init__(drive, nvm=nvm, uf2=uf2, seed=seed, rig=rig or RIGS[board])
        self.heap_at_start = self._reply()
        self.started_at = self.now

    def _reply(self):
        return ast.literal_eval(self.run_until(">>", 120000).rpartition("<<")[2][:-2])

    def ask(self, expression):
        """Evaluates an expression on the device, between two turns of the game's loop."""
        self.type(translated(expression, self._board) + "\r")
        return self._reply()

    def game(self, expression):
        return self.ask("app.scene.referee.game." + expression)

    @property
    def phase(self):
        return self.ask("app.screen.phase")

    def until(self, *phases):
        for _ in range(400):
            if self.phase in phases:
                return
            self.run(250)
        raise TimeoutError(f"waited for {phases}, but the phase is {self.phase}")

    def press(self, *keys, ms=40, then=100):
        for key in keys:
            self.set_key(key, True)
            self.set_key(key, False, after_ms=ms)
            self.run(ms + then)

    def choose(self, name):
        """Walks to a picture of the title, the pause or the winner, and takes it."""
        names, now = self.ask("app.screen.chooser.names, app.screen.chooser.choice()")
        self.press(*["right"] * ((names.index(name) - names.index(now)) % len(names)))
        self.press("p1", then=400)

    def answer(self, player, right=True):
        self.until("search")
        button, path = f"p{player}", self.game("solution()")
        keys = keys_for(path if right else slip(path), button, self.game("dealer.grid"))
        self.press(button, *keys, button)
