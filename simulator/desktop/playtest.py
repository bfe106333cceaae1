"""Plays the game from Python, through its real screens. The gallery and the tests use it."""

from __future__ import annotations

import importlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .desktop import Desktop

# isort: split
from mathmaze_core.maze.path import MINUS, MULTIPLIED
from mathmaze_core.play.actions import PRESS
from mathmaze_core.play.keys_for import keys_for as actions_for
from mathmaze_ui.board import KEY_NAMES

from ..hosting import handhelds
from ..hosting.state import game_of, state
from . import nvm as memory
from .hands import Hands

if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid
    from mathmaze_core.play.game import Game
    from mathmaze_ui.app import App
    from mathmaze_ui.board import Nvm

_PATIENCE_MS = 120_000


def keys_for(path: bytes, button: str, grid: Grid = b"\1") -> list[str]:
    """The presses that trace a path and leave the maze."""
    return [button if key == PRESS else KEY_NAMES[key] for key in actions_for(path, grid)]


def slip(path: bytes) -> bytes:
    """The same route with its last sign wrong."""
    return path[:-1] + bytes([path[-1] % MULTIPLIED ^ MINUS])


def settings_file(**settings: int | str) -> bytes:
    return "".join(f'MATHMAZE_{key.upper()} = "{settings[key]}"\n' for key in settings).encode()


class Playtest:
    def __init__(
        self,
        board: str = "pybadge",
        start: str | None = None,
        nvm: Nvm | None = None,
        seed: int = 1,
        file: bytes | None = None,
        flags: dict[str, int | str | None] | None = None,
        classes: bytes = b"",
        puzzles: bytes = b"",
        **settings: int | str,
    ) -> None:
        """Powers on. `settings` make up settings.toml, unless `file` gives its bytes."""
        self.nvm = memory.blank() if nvm is None else nvm
        file = settings_file(**settings) if file is None else file
        self.board = Desktop(handhelds.named(board), file, self.nvm, seed, classes, puzzles)
        self.hands = Hands(self.board)
        # Looked up now, so that a test can put the built modules in the source's place.
        self.machine = importlib.import_module("mathmaze_ui.main").Machine(self.board, start, flags)
        self.machine.step()

    @property
    def app(self) -> App:
        return self.board.app

    @property
    def game(self) -> Game:
        game = game_of(self.app)
        assert game is not None
        return game

    @property
    def phase(self) -> str:
        return self.app.screen.phase

    def state(self) -> dict[str, Any]:
        return state(self.app)

    def run(self, action: Iterator[None]) -> None:
        for _ in action:
            self.machine.step()

    def wait(self, ms: int) -> None:
        self.run(self.hands.wait(ms))

    def press(self, *keys: str) -> None:
        """One after the other; "p1+p2" lands in one scan."""
        for names in keys:
            self.run(self.hands.press(tuple(KEY_NAMES.index(name) for name in names.split("+"))))

    def hold(self, key: str, ms: int) -> None:
        self.run(self.hands.press((KEY_NAMES.index(key),), ms))

    def until(self, *phases: str) -> None:
        began = self.board.now
        while self.phase not in phases:
            if self.board.now - began > _PATIENCE_MS:
                raise TimeoutError(f"waited for {phases}, but the phase is {self.phase}")
            self.wait(20)

    def choose(self, name: str) -> None:
        """Walks to a picture of the title, the pause or the winner, and takes it."""
        screen: Any = self.app.screen
        for _ in screen.chooser.names:
            if screen.chooser.choice() != name:
                self.press("right")
        assert screen.chooser.choice() == name
        self.press("p1")

    def answer(self, player: int, right: bool = True) -> None:
        """Waits for the search, and has a player (from 1) call, trace and hand in."""
        self.until("search")
        button, path = f"p{player}", self.game.solution()
        keys = keys_for(path if right else slip(path), button, self.game.dealer.grid)
        self.press(button, *keys, button)
