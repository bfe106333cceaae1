"""How long things take."""

from __future__ import annotations

COUNTDOWN_BEATS = 15
ROBOT_KEY_MS = 700
HOLD_MS = 40  # between two looks at whether a verdict is still held
LONGEST_VERDICT_MS = 60000
MOST_LIGHTS = 6
_FIRST_LIGHT_MS = 45000
_NEXT_LIGHT_MS = 20000


def beats_of(phase: str, steps: int) -> int:
    """How many beats a phase has, with a path of that many steps to show."""
    if phase == "countdown":
        return COUNTDOWN_BEATS - 1
    if phase == "right":
        return 1
    return max(1, steps) if phase == "wrong" else steps


def after_beat(phase: str, beat: int, beats: int, age: int) -> int:
    """The phase's age at its next beat or its end. Beat 0 is its start."""
    if phase == "countdown":
        return age + 120
    if phase == "right":
        return 1300 if beat < beats else 2600
    if phase == "wrong":
        if beat == 0:
            return 1200
        return age + (min(800, 3400 // beats) if beat < beats else 2800)
    if beat == 0:
        return 350
    return age + (700 if beat < beats else 2600)


def lights_after(searched_ms: int) -> int:
    """How many cards of the solution's route are lit after so much search."""
    return max(0, (searched_ms - _FIRST_LIGHT_MS) // _NEXT_LIGHT_MS + 1)


def next_light_ms(lit: int) -> int:
    return _FIRST_LIGHT_MS + lit * _NEXT_LIGHT_MS
