"""What was agreed before a game. It stays fixed, whatever happens to the settings."""

from __future__ import annotations

TOP_CODE = 99999
# The save format stores places in these, so they only ever grow at the end.
MODES = ("race", "turns", "together", "practice", "robot")
VERSIONS = ("full", "green", "any", "free")


class Rules:
    def __init__(
        self,
        mode: str,
        level: int,
        version: str,
        win: int,
        own_goals: list[int],
        reshuffle: int,
        answer_seconds: int,
        robot_strength: int,
    ) -> None:
        """`own_goals` has each player's handicap: their cards to win, or 0 for `win`."""
        self.mode = mode
        self.level = level
        self.version = version
        self.win = win
        self.goals = [goal or win for goal in own_goals]
        self.reshuffle = reshuffle
        self.answer_seconds = answer_seconds
        self.robot_strength = robot_strength

        self.players = len(own_goals)
        self.free = version == "free"
        self.team = mode == "together"
        self.in_turns = mode == "turns" or self.free
        contest = mode in ("race", "robot")
        self.racing = contest and not self.free
        self.clock_ms = answer_seconds * 1000 if self.racing else 0
        helped = version != "full" or mode == "practice"
        self.shows_total = helped and not contest and not self.free
