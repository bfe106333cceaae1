"""What was agreed before a game. It stays fixed, whatever happens to the settings."""

from __future__ import annotations

from ..maze.topics import OWN, SUMS
from .modes import CLOCK, COACH, ERROR_CARD, HINTS, ROBOT_RIVAL, TEAM, TOTAL, TURNS, mode_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..settings.in_force import Settings

ROBOT = 1  # the robot's player number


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
        strict: int = 0,
        topic: str = SUMS,
        puzzles: bytes = b"",
    ) -> None:
        """`own_goals` has each player's handicap: their cards to win, or 0 for `win`."""
        self.mode = mode
        self.topic = topic
        self.puzzles = puzzles if topic == OWN else b""
        self.level = level
        self.version = version = "full" if topic == OWN else version  # she chose each card
        self.win = win
        self.goals = [goal or win for goal in own_goals]
        self.reshuffle = reshuffle
        self.answer_seconds = answer_seconds
        self.robot_strength = robot_strength

        has = mode_named(mode).has
        self.players = len(own_goals)
        self.robot = ROBOT if has(ROBOT_RIVAL) else None
        self.team = has(TEAM)
        self.coached = has(COACH) and topic == SUMS
        self.error_card = has(ERROR_CARD)
        # With no target there is nothing to race for, to hint at, or to total on the screen.
        self.free = free = version == "free"
        self.in_turns = has(TURNS) or free
        self.racing = has(CLOCK) and not free
        self.strict = bool(strict) and self.racing  # the tournament rule
        self.hints = has(HINTS) and not free
        self.shows_total = (has(TOTAL) or version != "full") and not has(CLOCK) and not free
        self.clock_ms = answer_seconds * 1000 if self.racing else 0


def agreed(settings: Settings, puzzles: bytes = b"") -> Rules:
    number, topic = settings.number, settings.word("topic")
    keys = [f"win_{player + 1}" for player in range(settings.players())]
    return Rules(
        settings.word("mode"),
        number("level"),
        settings.word("version"),
        number("win"),
        [number(key) if settings.matters(key) else 0 for key in keys],
        number("reshuffle"),
        number("answer_seconds"),
        number("robot"),
        number("strict"),
        SUMS if topic == OWN and not puzzles else topic,
        puzzles,
    )
