"""Hands the game what keys and fingers did, in order, and lets it take its steps."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mathmaze_ui.board import MENU

from ...hosting.hosted import ticks_at
from ...hosting.steering import Steering
from ...pointer.pointer import Pointer, areas

if TYPE_CHECKING:
    from mathmaze_ui.main import Machine

    from .browser import Browser

_FINGERS = "mouse"  # the hand that they steer as
_SWITCH = -1  # the finger of a screen reader or a switch


class Hands:
    def __init__(self, machine: Machine, board: Browser) -> None:
        self._machine = machine
        self._board = board
        self._steering = Steering()
        self._pad_each = False
        self._pointer = Pointer(self._edge)

    def play(self, now: int, inputs: list[list[Any]]) -> None:
        for place, (time, verb, *details) in enumerate(inputs):
            self._obey(ticks_at(time), verb, details)
            # Inputs of one moment land in one scan, so that the game breaks the tie.
            if place + 1 == len(inputs) or inputs[place + 1][0] != time:
                self._step(min(time, now))
        self._step(now)

    def _obey(self, time: int, verb: str, details: list[Any]) -> None:
        app, pointer = self._machine.app, self._pointer
        if verb == "key":
            key, pressed, hand, self._pad_each = details
            self._edge(key, pressed, time, hand)
            if pressed and hand != _FINGERS:
                self._change_hands(False)
        elif verb == "cancel":
            pointer.cancel(details[0])
        elif verb == "area":
            for name, x, y, width, height in areas(app) if app else ():
                if name == details[0]:
                    pointer.down(_SWITCH, x + width / 2, y + height / 2, time)
                    pointer.up(_SWITCH, x + width / 2, y + height / 2, time)
        elif verb != "leave":
            getattr(pointer, verb)(details[0], details[1], details[2], time)
            if verb == "down":
                self._change_hands(True)
        elif app and app.screen.in_game and app.screen.phase in ("search", "trace"):
            self._edge(MENU, True, time)
            self._edge(MENU, False, time)

    def _change_hands(self, tapping: bool) -> None:
        """Prompts and lessons show the way of playing that the child is using."""
        canvas = self._board.canvas
        if canvas.fingers and canvas.tapping != tapping:
            canvas.tapping = tapping
            self.redraw()

    def redraw(self) -> None:
        try:
            if self._machine.app:
                self._machine.app.touch_redraw()
        except Exception as error:
            self._machine.crash(error)

    def _edge(self, key: int, pressed: bool, time: int, hand: str | int = _FINGERS) -> None:
        app, edge = self._machine.app, (key, pressed, hand)
        alone = not (app and app.screen.in_game and app.scene.table.callers > 1)  # type: ignore[attr-defined]
        if alone or self._steering.allows(edge, app, self._pad_each):  # type: ignore[arg-type]
            self._board.edge(key, pressed, time)

    def _step(self, now: int) -> None:
        """A step for each key of a gesture, or else one for other keys, or for the time."""
        board, machine = self._board, self._machine
        due = now > board.now
        board.now = max(board.now, now)
        try:
            while self._pointer.turn(machine.app):  # type: ignore[arg-type]
                machine.step()
                due = False
        except Exception as error:
            self._pointer = Pointer(self._edge)
            machine.crash(error)
        if due or board.edges:
            machine.step()
