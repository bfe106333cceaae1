"""A puzzle while it is being made."""

from dataclasses import dataclass, field

from mathmaze_core.journey.puzzle import RECORD, ROCK, Puzzle

TWISTS = ("rocks", "key", "door", "steps")


@dataclass
class Draft:
    grid: bytearray
    target: int
    card: int
    solution: bytes
    rocks: list[int] = field(default_factory=list)
    key: int = 0
    door: int = 0
    steps: int = 0

    def record(self) -> bytes:
        grid = [number + ROCK * (cell in self.rocks) for cell, number in enumerate(self.grid)]
        demands = [self.target, self.card, self.key, self.door, self.steps]
        return bytes([*grid, *demands, len(self.solution), *self.solution]).ljust(RECORD, b"\0")

    def puzzle(self) -> Puzzle:
        return Puzzle(self.record())

    def twists(self) -> list[str]:
        return [twist for twist in TWISTS if getattr(self, twist)]

    def broken_by(self, cells: list[int]) -> list[str]:
        """The twists that stand in the way of a route through these cells."""
        broken = (
            any(rock in cells for rock in self.rocks),
            self.key and self.key not in cells,
            self.door and self.door != cells[-1],
            self.steps and self.steps != len(cells) - 1,
        )
        return [twist for twist, is_broken in zip(TWISTS, broken, strict=True) if is_broken]
