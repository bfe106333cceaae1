"""Reads and writes the records of the pupils who are playing."""

from __future__ import annotations

import os

from mathmaze_core.pupils.life import LIFE_TAG, MOST_PUPILS, PUPIL_TAG, next_run, runs_of
from mathmaze_core.pupils.marking import mark, practice_of, set_practice
from mathmaze_core.pupils.record import HINTS, LEVEL, record_of
from mathmaze_core.saves.sections import PRACTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game
    from mathmaze_core.pupils.record import Record

    from .memory import Memory


class Recorder:
    def __init__(self, memory: Memory, pupils: bytes) -> None:
        """`pupils` has each player's number in the register, or 0 for a guest."""
        self._memory = memory
        self._pupils = pupils

    def count(self, game: Game, hinted: list[int], answered: bool) -> None:
        """Counts a hint for each of those players, and the answer that has just been judged."""
        for place, player in enumerate(hinted + [game.answered] * answered):
            seated = player < len(self._pupils) and player != game.rules.robot
            if seated and self._pupils[player]:
                run = self._run()
                record = self._record(self._pupils[player])
                if place < len(hinted):
                    record.count(HINTS, run)
                else:
                    mark(record, game, run)
                self._keep(self._pupils[player], record)

    def get(self, tag: int) -> bytes:
        """The first player's practice, or their journey."""
        record = self._record(self._pupils[0])
        return practice_of(record) if tag == PRACTICE else record.journey

    def put(self, tag: int, data: bytes) -> None:
        self._run()
        record = self._record(self._pupils[0])
        if tag == PRACTICE:
            set_practice(record, data)
        else:
            record.journey = data
        self._keep(self._pupils[0], record)

    def _record(self, pupil: int) -> Record:
        return record_of(self._memory.get(PUPIL_TAG + pupil))

    def _keep(self, pupil: int, record: Record) -> None:
        self._memory.put(PUPIL_TAG + pupil, record.packed())

    def _run(self) -> int:
        """This power-on's number, which it takes when it first needs one."""
        memory = self._memory
        life = memory.get(LIFE_TAG)
        # A cut can leave records whose life is lost. In a new one they would be counted again.
        for pupil in range(1, 0 if life else MOST_PUPILS + 1):
            if memory.get(PUPIL_TAG + pupil):
                record = self._record(pupil)
                record.numbers[:LEVEL] = [0] * LEVEL
                self._keep(pupil, record)
        if life != memory.life:
            # Not from the game's luck, which a seed can make the same on two handhelds.
            memory.life = next_run(life, os.urandom(8))
            memory.put(LIFE_TAG, memory.life)
        return runs_of(memory.life)
