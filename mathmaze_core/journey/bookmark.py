"""What a child has of the journey beside the stars: lessons seen, and stages left halfway.

Its bytes are the lessons as bits, and then two for each stage, the latest first: its number, and
how it stands.
"""

from __future__ import annotations

_MOST_STAGES = 2  # so that a look into another stage costs the first one nothing


class Bookmark:
    def __init__(self, packed: bytes) -> None:
        self.seen = packed[0] if packed else 0
        self._stages = [packed[at : at + 2] for at in range(1, len(packed) - 1, 2)]

    def pack(self) -> bytes:
        return (bytes([self.seen]) + b"".join(self._stages)).rstrip(b"\0")

    def latest(self) -> int:
        """The stage that was played last, if it was left halfway; or else 0."""
        return self._stages[0][0] if self._stages and self._stages[0][1] else 0

    def standing(self, stage: int) -> int:
        for number, standing in self._stages:
            if number == stage:
                return standing
        return 0

    def place(self, stage: int, standing: int) -> None:
        """A `standing` of 0 is a stage that is finished, or not begun."""
        others = [left for left in self._stages if left[0] != stage and left[1]]
        others = others[: _MOST_STAGES - (standing > 0)]
        self._stages = [bytes([stage, standing])] + others if standing or others else []
