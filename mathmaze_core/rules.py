"""What was agreed before a game. It stays fixed, whatever happens to the settings."""

from __future__ import annotations

# The save format stores places in these, so they only ever grow at the end.
MODES = ("race", "turns", "together", "practice", "robot")
VERSIONS = ("full", "green", "any", "free")


class Rules:
    def __init__(
        self,
        mode: str,
        level: int,
        version: str,
        goals: list[int],
        reshuffle: int,
        answer_seconds: int,
        robot_strength: int,
    ) -> None:
        """`goals` holds each player's number of cards to win."""
        self.mode = mode
        self.level = level
        self.version = version
        self.goals = goals
        self.reshuffle = reshuffle
        self.answer_seconds = answer_seconds
        self.robot_strength = robot_strength

        self.players = len(goals)
        self.free = version == "free"
        self.team = mode == "together"
        self.in_turns = mode == "turns" or self.free
        contest = mode in ("race", "robot")
        self.racing = contest and not self.free
        self.clock_ms = answer_seconds * 1000 if self.racing else 0
        helped = version != "full" or mode == "practice"
        self.shows_total = helped and not contest and not self.free
