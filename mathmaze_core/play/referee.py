"""Runs a game: it takes actions and the time, and says what happened.

countdown -> search <-> trace -> right, or wrong -> answer -> countdown, or over
                \\-- pause --/
"""

from __future__ import annotations

from ..ticks import NEVER, since
from .actions import (
    BEAT,
    GO_ON,
    HINT,
    HINTED,
    JUDGED,
    KEEP,
    LEAVE,
    LIT,
    NEW_PHASE,
    NOTHING,
    PAUSE,
    PRESS,
    SKIP,
    TAKE_BACK_VOTES,
    VOTED,
)
from .pace import (
    HOLD_MS,
    LONGEST_VERDICT_MS,
    MOST_LIGHTS,
    ROBOT_KEY_MS,
    after_beat,
    beats_of,
    lights_after,
    next_light_ms,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.dice import Dice
    from .game import Game


class Referee:
    def __init__(self, game: Game, luck: Dice, now: int) -> None:
        """Takes up a new or a saved game with a countdown. `now` is in ticks, which wrap."""
        self.game = game
        self.phase = ""
        self._began = self._due = self._robot_at = 0
        self.jammed = 0  # a bit for each player whose button is stuck down
        self.held = False  # the D-pad, which keeps a verdict up for a slow reader
        if game.rules.robot is not None:
            from .robot import Robot

            self._robot = Robot(game, luck)
        self.enter("over" if game.winners() else "countdown", now)

    def act(self, player: int, action: int, now: int) -> int:
        """`player` counts only for PRESS and SKIP, since the D-pad is everyone's."""
        game = self.game
        if game.rules.players == 1:
            player = 0  # a child who plays alone may use any button
        if self.phase == "pause":
            return self._in_pause(player, action, now)
        if self.phase == "search":
            if action == PRESS and player != game.rules.robot and game.call(player):
                return self.enter("trace", now)
        elif self.phase != "trace" or game.answering == game.rules.robot:
            return NOTHING
        elif self.timed() and not self.time_left(now):
            return self._hand_in(now)
        elif action < PRESS or (action == PRESS and player == game.answering):
            return self._trace(action, now)
        return self.enter("pause", now) if action == PAUSE and not self.timed() else NOTHING

    def is_due(self, now: int) -> bool:
        return since(now, self._began) >= self._due

    def tick(self, now: int) -> int:
        """Lets time pass, by one beat at most."""
        if not self.is_due(now):
            return NOTHING
        game = self.game
        age = since(now, self._began)
        if self.phase == "search":
            if game.rules.robot is not None and age >= self._robot_at:
                game.call(game.rules.robot)
                return self.enter("trace", now)
            self._light(age)
            return LIT
        if self.phase != "trace":
            return self._beat(age, now)
        if self.timed():
            return self._hand_in(now)
        self._due = age + ROBOT_KEY_MS
        return self._trace(self._robot.next_key(), now)

    def timed(self) -> bool:
        """Whether the answer clock is running."""
        rules = self.game.rules
        return self.phase == "trace" and rules.clock_ms > 0 and self.game.answering != rules.robot

    def time_left(self, now: int) -> int:
        return max(0, self.game.rules.clock_ms - since(now, self._began))

    def voters(self) -> int:
        """How many must agree to skip: in a race, nobody may throw away another's round."""
        rules = self.game.rules
        return rules.players if rules.racing and rules.robot is None else 0

    def enter(self, phase: str, now: int) -> int:
        game = self.game
        if self.phase == "search":
            self._light(since(now, self._began))
            game.searched_ms += since(now, self._began)
        self.phase = phase
        self.votes = 0  # a bit a player
        self.beat = self.beats = 0
        self._began = now
        self._due = self._robot_at = NEVER
        if phase == "search":
            if game.rules.robot is not None and game.may_call(game.rules.robot):
                self._robot_at = self._robot.thinking_ms() - game.searched_ms
            self._light(0)
        elif self.timed():
            self._due = game.rules.clock_ms
        elif phase == "trace":
            if game.answering == game.rules.robot:
                self._robot.plan()
                self._due = ROBOT_KEY_MS
        elif phase not in ("pause", "over"):
            if phase == "countdown" and game.decided:
                game.next_round()
            shown = game.solution() if phase == "answer" else game.trace.path
            self.beats = beats_of(phase, len(shown))
            self._due = after_beat(phase, 0, self.beats, 0)
        return NEW_PHASE | KEEP if phase == "over" else NEW_PHASE

    def _light(self, age: int) -> None:
        game = self.game
        game.lit = min(max(game.lit, lights_after(game.searched_ms + age)), MOST_LIGHTS)
        light_at = next_light_ms(game.lit) - game.searched_ms if game.lit < MOST_LIGHTS else NEVER
        self._due = min(light_at, self._robot_at)

    def _trace(self, action: int, now: int) -> int:
        trace = self.game.trace
        if action != PRESS:
            return trace.steer(action)
        return trace.flip() if trace.way_out is None else self._hand_in(now)

    def _hand_in(self, now: int) -> int:
        return self.enter("wrong" if self.game.hand_in() else "right", now) | JUDGED | KEEP

    def _in_pause(self, player: int, action: int, now: int) -> int:
        game = self.game
        if action == SKIP:
            self.votes |= 1 << player
            everyone = (1 << self.voters()) - 1
            # A button that is jammed down must not hold the others in the round for ever.
            if (self.votes | self.jammed) & everyone != everyone:
                return VOTED
            game.skip()
            return self.enter("answer", now) | KEEP
        if action == TAKE_BACK_VOTES:
            self.votes = 0
            return VOTED
        hinted = HINTED if action == HINT and game.take_hint() else NOTHING
        if hinted or action in (GO_ON, PAUSE):
            return self.enter("search" if game.answering is None else "trace", now) | hinted
        return KEEP if action == LEAVE else NOTHING

    def _beat(self, age: int, now: int) -> int:
        if self.beat < self.beats:
            self.beat += 1
            self._due = after_beat(self.phase, self.beat, self.beats, age)
            return BEAT
        if self.held and self.phase != "countdown" and age < LONGEST_VERDICT_MS:
            self._due = age + HOLD_MS
            return NOTHING
        return self.enter(self._next_phase(), now)

    def _next_phase(self) -> str:
        game = self.game
        if not game.decided:
            return "search"
        if self.phase == "wrong" and not game.rules.free:
            return "answer"
        return "over" if game.winners() else "countdown"
