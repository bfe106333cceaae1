"""`mathmaze report` reads CircuitPython on the emulated Pico, through pyserial."""

import json

import pytest

from mathmaze_core.pupils.record import HINTS

from ..classroom.records.ports import needs_terminals
from .cable import report
from .device import Device
from .full_class import a_full_class
from .pico import Pico, unavailable

pytestmark = [needs_terminals, pytest.mark.skipif(bool(unavailable()), reason=unavailable() or "")]


def test_forty_pupils_are_read_in_a_race_that_then_goes_on(tmp_path):
    records, nvm = a_full_class()
    with Device("play", nvm=nvm, language="en", code=7) as device:
        device.until("search")
        device.ask("hand_over()")
        result, _ = report(device, tmp_path)
        device.run_until_still()
        device.paints()
        device.press("p1")
        assert any(paint.changed_pixels for paint in device.paints())
        assert "Traceback" not in device.console
    assert result.returncode == 0, result.stderr
    assert [(row["answers"], row["hints"], row["stars"]) for row in json.loads(result.stdout)] == [
        (record.answers(), record.counts[HINTS], 180) for record in records.values()
    ]


def test_a_board_with_other_software_is_named(tmp_path):
    with Pico({"code.py": b"print('hello')"}) as pico:
        pico.run(3000)
        result, _ = report(pico, tmp_path, wait=3)
        assert "Traceback" not in pico.console
    assert result.returncode == 2 and "other software" in result.stderr
