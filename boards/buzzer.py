"""A speaker on a PWM pin."""

from __future__ import annotations

import board
import pwmio


class Buzzer:
    def __init__(self, pin: str) -> None:
        self._pwm = pwmio.PWMOut(getattr(board, pin), frequency=440, variable_frequency=True)

    def tone(self, hertz: int) -> None:
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = 0x8000 if hertz else 0
