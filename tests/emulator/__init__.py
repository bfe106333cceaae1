"""Unmodified CircuitPython on an emulated Pico. Start at `pico.Pico`."""
