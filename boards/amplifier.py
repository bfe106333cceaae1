"""A speaker behind the DAC and an amplifier, which hisses unless it is off in silence."""

from __future__ import annotations

import array

import audiocore
import audioio
import board
import digitalio

# One cycle of a soft square wave, at a classroom's volume.
_CYCLE = (0x8000, 0xA000, 0xA800, 0xA000, 0x8000, 0x6000, 0x5800, 0x6000)


class Amplifier:
    def __init__(self, pin: str, enable_pin: str) -> None:
        self._enable = digitalio.DigitalInOut(getattr(board, enable_pin))
        self._enable.switch_to_output(False)
        self._out = audioio.AudioOut(getattr(board, pin))
        self._wave = audiocore.RawSample(array.array("H", _CYCLE))

    def tone(self, hertz: int) -> None:
        self._out.stop()
        self._enable.value = hertz > 0
        if hertz:
            self._wave.sample_rate = hertz * len(_CYCLE)
            self._out.play(self._wave, loop=True)
