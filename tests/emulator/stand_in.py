"""Makes the emulated Pico pass for another board. This is CircuitPython, run before code.py.

It replaces `board`, and for a SAMD51 what the RP2040 lacks. All else is the firmware's own.
"""

import os
import sys

import microcontroller

neopixels = b""


class Module:
    def __init__(self, members):
        for name in members:
            setattr(self, name, members[name])


class Os:
    def uname(self):
        return Module({"sysname": "samd51"})

    def __getattr__(self, name):
        return getattr(os, name)


class AudioOut:
    """In place of the DAC, its pin carries a square wave at the sample rate."""

    def __init__(self, pin):
        import pwmio

        self._pwm = pwmio.PWMOut(pin, variable_frequency=True)

    def play(self, sample, *, loop=False):
        self._pwm.frequency = sample.sample_rate
        self._pwm.duty_cycle = 0x8000

    def stop(self):
        self._pwm.duty_cycle = 0


def neopixel_write(output, data):
    global neopixels
    neopixels = data


def gpio(number):
    return getattr(microcontroller.pin, "GPIO" + str(number))


def built_in(inverted, sck, mosi, backlight, madctl, dc, cs, reset, width, height):
    import busdisplay
    import busio
    import displayio
    import fourwire

    displayio.release_displays()
    spi = busio.SPI(gpio(sck), gpio(mosi))
    bus = fourwire.FourWire(
        spi, command=gpio(dc), chip_select=gpio(cs), reset=gpio(reset), baudrate=60_000_000
    )
    start = bytes([0x11, 0, 0x3A, 1, 5, 0x36, 1, madctl, 0x20 + inverted, 0, 0x29, 0])
    return busdisplay.BusDisplay(
        bus, start, width=width, height=height, backlight_pin=gpio(backlight)
    )


def become(board_id, pins, display, inverted, samd):
    members = {name: gpio(pins[name]) for name in pins}
    members["board_id"] = board_id
    if display:
        members["DISPLAY"] = built_in(inverted, *display)
    sys.modules["board"] = Module(members)
    if samd:
        sys.modules["os"] = Os()
        sys.modules["audioio"] = Module({"AudioOut": AudioOut})
        sys.modules["neopixel_write"] = Module({"neopixel_write": neopixel_write})
