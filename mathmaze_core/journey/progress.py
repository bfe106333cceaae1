"""Which stages a child has solved, and their best stars. Stages and worlds count from 1."""

from __future__ import annotations

STAGES = 60  # `tools/assets/run stages` sets this, from the syllabus
STAGES_A_WORLD = 10
PUZZLES = 3  # a stage

# A stage is one of five marks: 0 until it is solved, and then one more than its stars. Three
# marks fit a byte, so that forty pupils' journeys fit the save.
_WEIGHTS = b"\1\5\31"


def world_of(stage: int) -> int:
    return (stage - 1) // STAGES_A_WORLD + 1


class Progress:
    def __init__(self, packed: bytes) -> None:
        self._marks = bytearray((packed + bytes(STAGES))[: (STAGES + 2) // 3])

    def pack(self) -> bytes:
        return bytes(self._marks).rstrip(b"\0")

    def _mark(self, stage: int) -> int:
        return self._marks[(stage - 1) // 3] // _WEIGHTS[(stage - 1) % 3] % 5

    def solved(self, stage: int) -> bool:
        return self._mark(stage) > 0

    def stars(self, stage: int) -> int:
        return max(0, self._mark(stage) - 1)

    def total(self) -> int:
        return sum([self.stars(stage + 1) for stage in range(STAGES)])

    def complete(self) -> bool:
        return all(map(self.solved, range(1, STAGES + 1)))

    def record(self, stage: int, stars: int) -> None:
        """The stage was solved. A replay never lowers its stars."""
        gain = max(0, stars + 1 - self._mark(stage))
        place = (stage - 1) // 3
        self._marks[place] = self._marks[place] % 125 + gain * _WEIGHTS[(stage - 1) % 3]

    def is_open(self, stage: int, level: int) -> bool:
        """Level N opens the first stage of worlds 1 to N."""
        if not 1 <= stage <= STAGES:
            return False
        if stage % STAGES_A_WORLD == 1 and world_of(stage) <= level:
            return True
        return self.solved(stage) or self.solved(stage - 1)

    def next_open(self, stage: int, way: int, level: int) -> int:
        """The nearest open stage onwards (`way` 1) or back (-1), or else 0."""
        while 1 <= stage <= STAGES:
            stage += way
            if self.is_open(stage, level):
                return stage
        return 0

    def frontier(self) -> int:
        """Where the child takes up the journey: after the furthest stage that is solved."""
        stage = STAGES
        while stage > 1 and not self.solved(stage - 1):
            stage -= 1
        return stage
