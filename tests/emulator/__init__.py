"""Unmodified CircuitPython on an emulated Pico.

`pico.Pico` boots a drive, sets pins and decodes the screen's SPI traffic. `device.Device` adds the
game, with a ballast that leaves it the budgeted heap:

    with Device("play", code=7) as device:
        device.answer(1)
        device.screen().save("right.png")
"""
