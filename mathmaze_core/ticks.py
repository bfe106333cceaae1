"""Arithmetic on a millisecond counter that wraps, as `supervisor.ticks_ms()` does."""

from __future__ import annotations

PERIOD = 0x20000000
NEVER = 0x20000000  # an age that nothing reaches


def since(now: int, then: int) -> int:
    return (now - then) & 0x1FFFFFFF
