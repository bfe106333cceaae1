"""The table of modes. No other file asks for a mode by its name."""

from __future__ import annotations

# What a mode may have.
CLOCK = 1  # a race: the answer clock runs, and the running total is never shown
ERROR_CARD = 2
TURNS = 4
TEAM = 8  # everyone's cards count together
HINTS = 16
TOTAL = 32  # the running total in the full version too
ROBOT_RIVAL = 64
COACH = 128  # the level follows the child
WHOLE_CLASS = 256  # so nobody is asked who plays

AS_MANY_AS_SET = 0


class Mode:
    def __init__(self, name: str, players: int, traits: int, scene: str = "round") -> None:
        self.name = name
        self.players = players
        self.traits = traits
        self.scene = scene

    def has(self, trait: int) -> bool:
        return self.traits & trait != 0


# A save stores places in these, so they only ever grow at the end.
_TABLE = (
    Mode("race", AS_MANY_AS_SET, CLOCK | ERROR_CARD),
    Mode("turns", AS_MANY_AS_SET, TURNS | ERROR_CARD | HINTS),
    Mode("together", AS_MANY_AS_SET, TEAM | HINTS),
    Mode("practice", 1, COACH | HINTS | TOTAL),
    Mode("robot", 2, ROBOT_RIVAL | CLOCK | ERROR_CARD),
    Mode("journey", 1, HINTS | TOTAL, "map"),
    Mode("show", 1, WHOLE_CLASS | TOTAL, "projector"),
)
MODES = tuple([mode.name for mode in _TABLE])
VERSIONS = ("full", "green", "any", "free")


def mode_named(name: str) -> Mode:
    return _TABLE[MODES.index(name)]
