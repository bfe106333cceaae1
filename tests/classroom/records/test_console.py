import contextlib
import errno
import os
import signal
import subprocess
import sys
import threading
from itertools import count
from types import SimpleNamespace

import pytest
import serial

from classroom.records.reply import QUESTION
from classroom.records.sources import console
from tests.running import COMMAND

from .ports import UnpluggedError, needs_terminals, port
from .wine import ON_WINE

STATUS_BAR = "\x1b]0;🐍code.py | 10.0.0\x1b\\"


def answering(*replies):
    """Gives the replies in turn, one a question, in packets as small as USB's."""
    left, unsent = list(replies), bytearray()

    def far_end(heard):
        if QUESTION in heard and left:
            unsent.extend(left.pop(0).encode())
        packet, unsent[:64] = bytes(unsent[:64]), b""
        return packet

    return far_end


def unplugging(text):
    said = []

    def far_end(heard):
        if said:
            raise UnpluggedError
        said.extend([text] * bool(heard))
        return "".join(said).encode()

    return far_end


@needs_terminals
def test_every_handheld_is_read_and_each_that_fails_is_named(report, handheld, monkeypatch):
    def text(pupil):
        return handheld({pupil: pupil}).text()

    def garbled(pupil):
        return text(pupil).replace("mathmaze page 0", "mathmaze page 1")

    noisy = text(2)
    ends = [
        (None, answering(text(1))),
        (None, answering(f"code.py output:\r\n{noisy[:30]}{STATUS_BAR}{noisy[30:]}more\r\n")),
        (None, answering(garbled(3), text(3))),
        (None, answering("", text(4))),  # busy, and missed the first question
        ("is silent", answering()),
        ("is silent", lambda heard: heard),
        ("other software", lambda heard: heard + b"\n>>> " if heard else b""),
        ("other software", lambda heard: b"21.5 \xb0C\r\n"),
        ("broke off", answering(text(5)[:60])),
        ("unplugged midway", unplugging(text(6)[:60])),
        ("damaged", answering(*[garbled(7)] * 3)),
    ]
    with contextlib.ExitStack() as stack:
        names = [stack.enter_context(port(far_end)) for _, far_end in ends]
        monkeypatch.setenv("MATHMAZE_PORTS", os.pathsep.join(names))
        result = report(names[0], "--all", "--wait", 3, "--json", status=2)
    assert {n: row["answers"] for n, row in result.pupils.items()} == {1: 1, 2: 2, 3: 3, 4: 4}
    for name, (cause, _) in zip(names, ends, strict=True):
        [line] = [line for line in result.err.splitlines() if line.startswith(f"{name}:")]
        assert (cause or "new answers") in line


@needs_terminals
def test_a_busy_computer_is_not_taken_for_a_silent_handheld(report, handheld, monkeypatch):
    monkeypatch.setattr(console, "time", SimpleNamespace(monotonic=count(step=60).__next__))
    with port(answering(handheld({1: 2}).text())) as name:
        assert report(name, "--wait", 30, "--json").answers == {1: 2}


@needs_terminals
def test_all_handhelds_are_asked_at_once(report, handheld):
    everyone_asked = threading.Barrier(8, timeout=60)

    def waiting(text):
        def far_end(heard):
            if heard and left:
                everyone_asked.wait()
                return left.pop().encode()
            return b""

        left = [text]
        return far_end

    with contextlib.ExitStack() as stack:
        names = [stack.enter_context(port(waiting(handheld({1: 1}).text()))) for _ in range(8)]
        assert report(*names, "--json").pupils[1]["answers"] == 8


@needs_terminals
def test_ctrl_c_ends_the_wait_for_a_silent_port():
    asked = threading.Event()
    with port(lambda heard: (heard and asked.set()) or b"") as name:
        command = [*COMMAND, "report", name, "--wait", "600", "--class", "class.json"]
        with subprocess.Popen(command, preexec_fn=obey_ctrl_c) as run:
            assert asked.wait(120)
            run.send_signal(signal.SIGINT)
            assert run.wait(60) == 130


def obey_ctrl_c():
    """A shell's background job, which pytest may be, would hand down that it is ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@needs_terminals
def test_a_port_that_another_program_holds_is_named(report):
    with port(answering()) as name, serial.Serial(name, exclusive=True):
        assert "another program has the port open" in report(name, status=2).err


@pytest.mark.skipif(sys.platform != "linux", reason="the advice is for Linux")
def test_a_denied_port_comes_with_what_to_do(report, monkeypatch):
    opens = os.open

    def denying(path, *rest, **named):
        if path == name:
            raise PermissionError(errno.EACCES, "Permission denied")
        return opens(path, *rest, **named)

    with port(answering()) as name:
        monkeypatch.setattr(os, "open", denying)  # root is denied nothing
        assert "usermod -aG dialout" in report(name, status=2).err


@pytest.mark.skipif(ON_WINE, reason="Wine 8 lacks a call that pyserial lists ports with")
def test_only_circuitpython_consoles_count_as_plugged_in(monkeypatch):
    found = [
        SimpleNamespace(device="console", interface="CircuitPython CDC control"),
        SimpleNamespace(device="data", interface="CircuitPython CDC2 control"),
    ]
    monkeypatch.delenv("MATHMAZE_PORTS")
    monkeypatch.setattr("adafruit_board_toolkit.circuitpython_serial.comports", lambda: found)
    assert console.plugged_in() == ["console"]


def test_a_system_that_cannot_list_its_ports_is_told_to_name_them(report, monkeypatch):
    monkeypatch.delenv("MATHMAZE_PORTS")
    monkeypatch.setitem(sys.modules, "adafruit_board_toolkit.circuitpython_serial", None)
    assert "name each handheld's port" in report("--all", status=2).err
