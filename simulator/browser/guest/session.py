"""The game from one power-on to the next. Each method answers a call of the page's scripts."""

from __future__ import annotations

from typing import Any

from classroom.links.address import link_text
from mathmaze_core.saves.sections import GAME
from mathmaze_core.settings.in_force import Settings
from mathmaze_ui.main import Machine
from mathmaze_ui.texts import languages

from ...pointer.buttons import sides
from . import classes
from .browser import Browser, seats_of
from .hands import Hands
from .opening import Opening
from .shared_save import SharedSave

_UNDER_WAY = ("trace", "right", "wrong", "answer", "cheer", "lesson")


class Session:
    def __init__(self, told: dict[str, Any]) -> None:
        self.built_in: dict[str, Any] = told["builtIn"]
        self._seats = seats_of(told["handheld"])
        self.opening = opening = Opening(told, self.fresh_settings())
        self.board = board = Browser(told["handheld"], told["size"], opening)
        self.machine = Machine(board, opening.start, opening.flags)
        board.canvas.tapping = board.canvas.fingers and told["tapping"]
        board.canvas.still = told["still"]
        self._save = SharedSave(self.machine.store, opening.saved, opening.private)
        self._hands = Hands(self.machine, board)
        self._told: dict[str, Any] = {}
        self._identity: dict[str, Any] | None = None
        self.machine.step()

    def fresh_settings(self) -> Settings:
        return Settings(languages(), len(self._seats[0] + self._seats[1]))

    def opened(self) -> dict[str, Any]:
        """What is wrong with the address, and the classes in it that the browser should keep."""
        kept = {classes.mark_of(each): link_text(each.packed) for each in self.opening.to_keep}
        return {"problems": self.opening.problems, "classes": kept}

    def resize(self, width: int, height: int) -> None:
        self.board.canvas.width, self.board.canvas.height = width, height
        self._hands.redraw()

    def turn(self, now: int, inputs: list[list[Any]], saved: dict[str, str]) -> dict[str, Any]:
        """Plays on until `now`, and gives what has changed. `inputs` are in order of time."""
        self._save.take(saved)
        self._hands.play(now, inputs)
        board, app = self.board, self.machine.app
        seen: dict[str, Any] = {"tone": board.hertz, "dimmed": board.dimmed}
        if board.verbs and app:
            seen |= self._shown(app)
        news = {name: seen[name] for name in seen if seen[name] != self._told.get(name, ())}
        self._told.update(news)
        for name, listed in (("verbs", board.verbs), ("words", board.words)):
            if listed:
                news[name] = listed[:]
                listed.clear()
        if saves := self._save.changes():
            news["saves"] = saves
            if str(GAME) in saves:
                news["game"] = self._identify(app) if saves[str(GAME)] else None
        return news

    def _shown(self, app: Any) -> dict[str, Any]:
        screen, markbook = app.screen, app.scene.markbook
        done, goal = markbook.homework if markbook else (0, 0)
        shown = {"phase": screen.phase, "language": app.scene.settings.get("language")}
        shown["task"] = None
        if goal:
            shown["task"] = {"done": done, "goal": goal, "pupil": markbook.pupils[0]}
            shown["task"]["atRest"] = screen.phase not in _UNDER_WAY
        # A handheld's screen has no call buttons on it.
        if not self.board.canvas.fingers:
            seated = sides(app) if screen.in_game else ((), ())
            shown["sides"] = ((), ()) if seated[0] == seated[1] else seated
        shown["inGame"] = screen.in_game
        # In a race nothing stops the answer's clock.
        shown["unstoppable"] = screen.phase == "trace" and bool(app.scene.referee.timed())
        shown["callers"] = app.scene.table.callers if screen.in_game else 1
        return shown

    def _identify(self, app: Any) -> dict[str, Any] | None:
        if app and app.screen.in_game:
            game = app.scene.referee.game
            rules = game.rules
            level = 0 if rules.coached else rules.level
            name = repr(
                [rules.mode, game.code, rules.topic, level, rules.version, list(rules.goals)]
            )
            name += repr(list(app.shared.seats))
            named, markbook = self.opening.given.get("pupils", ()), app.scene.markbook
            seated = tuple(markbook.pupils if markbook else b"")
            theirs = seated[: len(named)] == named[: rules.players]
            self._identity = {"name": name, "ofLink": rules.mode == self.opening.mode and theirs}
        return self._identity
