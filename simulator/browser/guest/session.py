"""The game from one power-on to the next. Each method answers a call of the page's scripts."""

from __future__ import annotations

from typing import Any

from mathmaze_core.pupils.life import PUPIL_TAG
from mathmaze_core.settings.in_force import Settings
from mathmaze_core.settings.table import ROWS
from mathmaze_ui.board import KEY_NAMES, MENU
from mathmaze_ui.main import Machine
from mathmaze_ui.texts import languages

from ...hosting import launch
from ...hosting.hosted import ticks_at
from ...hosting.state import state
from ...hosting.steering import Steering
from ...pointer.buttons import sides
from ...pointer.pointer import Pointer
from . import address, form, toml
from .browser import Browser
from .shelf import Shelf


class Session:
    toml_parts = staticmethod(toml.parts)
    toml_key = staticmethod(toml.key_of)

    def __init__(
        self, handheld: dict[str, Any], settings: str, pairs: list[list[str]], saved: dict[str, str]
    ) -> None:
        self._buttons = len(handheld["seats"][0] + handheld["seats"][1])
        self._given, self._problems = address.read(pairs, self._fresh_settings())
        start, overrides = launch.begin(self._given)
        self._board = Browser(handheld, settings, self._given.get("seed"))
        self._machine = Machine(self._board, start, overrides)
        self._shelf = Shelf(self._machine.store, saved)
        self._pointer = Pointer(self._board.edge)
        self._steering = Steering()
        self._told: dict[str, Any] = {}
        self._machine.step()

    def problems(self) -> list[tuple[str, str, str]]:
        return self._problems

    def turn(self, now: int, inputs: list[list[Any]], saved: dict[str, str]) -> dict[str, Any]:
        """Plays on until `now`, and gives what has changed. `inputs` are in order of time."""
        self._shelf.take(saved)
        for place, (time, verb, *details) in enumerate(inputs):
            self._obey(ticks_at(time), verb, details)
            # Inputs of one moment land in one scan, so that the game breaks the tie.
            if place + 1 == len(inputs) or inputs[place + 1][0] != time:
                self._step(min(time, now))
        self._step(now)
        return self._news()

    def state(self) -> dict[str, Any] | None:
        return state(self._machine.app) if self._machine.app else None

    def in_force(self) -> dict[str, str]:
        """The texts with which the teacher's form opens."""
        app = self._machine.app
        settings = app.scene.settings if app else self._fresh_settings()
        values = {key: settings.get(key) for key in ROWS if settings.get(key) is not None}
        return {name: form.text_of(values.get(name, self._given.get(name))) for name in form.NAMES}

    def fields(self, typed: dict[str, str]) -> list[dict[str, Any]]:
        return form.fields(typed, self._fresh_settings())

    def records(self) -> str | None:
        """What a handheld answers to `mathmaze report`, or None before any pupil has played."""
        from mathmaze_ui.reply import reply_lines

        store = self._machine.store
        played = [tag for tag in store.tags() if tag > PUPIL_TAG]
        return "\n".join(reply_lines(store)) + "\n" if played else None

    def _fresh_settings(self) -> Settings:
        return Settings(languages(), self._buttons)

    def _obey(self, time: int, verb: str, details: list[Any]) -> None:
        app, pointer = self._machine.app, self._pointer
        if verb == "key":
            name, pressed, hand, pad_each = details
            edge: Any = (KEY_NAMES.index(name), pressed, hand)
            if not app or self._steering.allows(edge, app, pad_each):
                pointer.key(edge[0], pressed, time)
        elif verb == "cancel":
            pointer.cancel(details[0])
        elif verb != "leave":
            getattr(pointer, verb)(details[0], details[1], details[2], time)
        elif app and app.screen.in_game and app.screen.phase in ("search", "trace"):
            pointer.key(MENU, True, time)
            pointer.key(MENU, False, time)

    def _step(self, now: int) -> None:
        """A step for each key, or else one for the time that has passed."""
        due = now > self._board.now
        self._board.now = max(self._board.now, now)
        try:
            while self._pointer.turn(self._machine.app):
                self._machine.step()
                due = False
        except Exception as error:
            # The machine catches its own. A fault in reading a touch costs only that touch.
            self._board.report(error)
            self._pointer = Pointer(self._board.edge)
        if due:
            self._machine.step()

    def _news(self) -> dict[str, Any]:
        board, app = self._board, self._machine.app
        now: dict[str, Any] = {"tone": board.hertz, "light": board.colour, "dimmed": board.dimmed}
        if board.glass.show() and app:
            now["sides"], now["language"] = sides(app), app.scene.settings.get("language")
            now["racing"] = app.screen.phase == "search"
        news = {name: now[name] for name in now if now[name] != self._told.get(name, ())}
        self._told.update(news)
        if saves := self._shelf.changes():
            news["saves"] = saves
        return news
