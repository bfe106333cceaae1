"""Asks a running handheld for its records, over its serial console."""

import contextlib
import errno
import os
import sys
import time
from collections.abc import Iterator
from threading import Event

import serial

from ...files.errors import UserError
from ..reply import QUESTION, DamagedReplyError, read_reply
from ..sections import Reply

VARIABLE = "MATHMAZE_PORTS"
# USB ignores the speed, except that 1200 would restart the board into its bootloader.
_BAUD = 115200
# A question starts the reply again, so the next one waits for this share of the patience.
_ASK_AGAIN = 0.3
_MOST_TRIES = 3
_READ_SECONDS = 0.05
_WRITE_SECONDS = 0.5  # short, so that Ctrl-C never waits long
_MOST_BYTES = 200_000
_MOST_LINES = 200


def plugged_in() -> list[str]:
    """Only CircuitPython's consoles, so that no other device is ever written to."""
    if VARIABLE in os.environ:
        return [port for port in os.environ[VARIABLE].split(os.pathsep) if port]
    try:
        from adafruit_board_toolkit.circuitpython_serial import repl_comports

        return sorted(port.device for port in repl_comports())
    except (ImportError, AttributeError, OSError) as error:
        raise UserError(f"cannot list the ports ({error}); name each handheld's port") from None


def ask(name: str, patience: float, given_up: Event) -> Reply:
    """Raises ValueError, with what to do. `patience` is the longest silence, in seconds."""
    try:
        # Opening asserts DTR, without which CircuitPython sends nothing.
        port = serial.Serial(
            name, _BAUD, timeout=_READ_SECONDS, write_timeout=_WRITE_SECONDS, exclusive=True
        )
    except OSError as error:
        raise ValueError(_why_shut(error)) from None
    with port:
        for _ in range(_MOST_TRIES):
            try:
                return _listen(port, patience, given_up)
            except DamagedReplyError as error:
                damage = error
            except OSError:
                raise ValueError("it was unplugged midway; plug it in and try again") from None
    raise ValueError(f"its reply is damaged ({damage}); try another cable")


def _listen(port: serial.Serial, patience: float, given_up: Event) -> Reply:
    heard, lines, asked = bytearray(), 0, None
    progressed = 0.0
    for now in _seconds_listened():
        if given_up.is_set() or now >= progressed + patience or len(heard) >= _MOST_BYTES:
            break
        if asked is None or now > max(asked, progressed) + _ASK_AGAIN * patience:
            with contextlib.suppress(serial.SerialTimeoutException):
                port.write(QUESTION)
            asked = now
        if more := port.read(port.in_waiting or 1):
            heard += more
            if b"mathmaze end" in heard and (reply := read_reply(heard.decode("latin-1"))):
                return reply
            # Only our own lines earn more time: other software might chatter for ever.
            if lines < (lines := min(heard.count(b"mathmaze "), _MOST_LINES)):
                progressed = now
    raise ValueError(_why_no_reply(heard.decode("latin-1")))


def _seconds_listened() -> Iterator[float]:
    """Time in which this computer was busy elsewhere is not taken for a handheld's silence."""
    seconds = 0.0
    while True:
        before = time.monotonic()
        yield seconds
        seconds += min(time.monotonic() - before, 2 * _READ_SECONDS)


def _why_no_reply(heard: str) -> str:
    if "mathmaze records" in heard:
        return "its reply broke off; check the cable, and try again"
    if heard.replace(QUESTION.decode().strip(), "").strip():
        return "it runs other software, or the game has stopped; switch it off and on, or deploy"
    return "it is silent; switch it off and on, or deploy this release if it has an older one"


def _why_shut(error: OSError) -> str:
    if error.errno in (errno.EACCES, errno.EPERM) and sys.platform == "linux":
        return (
            "Linux denies you the port; run `sudo usermod -aG dialout $USER` (on Arch, uucp "
            "for dialout), and log out and in again"
        )
    # Windows reports a port that is in use as one that is denied, and only in words.
    if error.errno in (errno.EBUSY, errno.EAGAIN, errno.EACCES) or "PermissionError" in str(error):
        return "another program has the port open; close Mu, Thonny or the serial monitor"
    if error.errno in (errno.ENOENT, errno.ENXIO, errno.ENODEV) or "FileNotFound" in str(error):
        return "there is no such port; plug the handheld in with a data cable, and switch it on"
    return f"it cannot be opened as a serial port ({error})"
