"""LEDs that show who answers."""

from __future__ import annotations

import board
import digitalio


def _output(pin: str, high: bool = False) -> digitalio.DigitalInOut:
    output = digitalio.DigitalInOut(getattr(board, pin))
    output.switch_to_output(high)
    return output


class NeoPixels:
    def __init__(self, pin: str, count: int) -> None:
        self._pin = _output(pin)
        self._count = count

    def light(self, colour: int) -> None:
        from neopixel_write import neopixel_write

        # Green comes first on the wire. A sixteenth of full power does not dazzle.
        pixel = bytes([colour >> 12 & 15, colour >> 20 & 15, colour >> 4 & 15])
        neopixel_write(self._pin, pixel * self._count)


class ColourLed:
    """Three pins, each on or off: PWM on them would disturb the backlight's."""

    def __init__(self, pins: tuple[str, str, str]) -> None:
        self._pins = [_output(pin) for pin in pins]

    def light(self, colour: int) -> None:
        for place, pin in enumerate(self._pins):
            pin.value = colour >> (16 - 8 * place) & 255 > 0xC8


class Led:
    def __init__(self, pin: str, on_when_high: bool) -> None:
        self._pin = _output(pin, not on_when_high)
        self._on = on_when_high

    def light(self, colour: int) -> None:
        self._pin.value = (colour != 0) == self._on
