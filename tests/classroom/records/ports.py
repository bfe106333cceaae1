"""A pseudo-terminal with something of the test's own at its far end."""

import contextlib
import os
import select
import threading

import pytest

needs_terminals = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")


class UnpluggedError(Exception):
    pass


@contextlib.contextmanager
def port(far_end, pause=0.01):
    """Yields its name. `far_end(bytes heard)` is called over and over, and returns what to send."""
    import tty

    far, near = os.openpty()
    tty.setraw(near)
    done = threading.Event()

    def serve():
        with open(far, "r+b", buffering=0) as line, contextlib.suppress(UnpluggedError):
            while not done.is_set():
                heard = line.read(4096) if select.select([line], [], [], pause)[0] else b""
                line.write(far_end(heard))

    thread = threading.Thread(target=serve)
    thread.start()
    try:
        yield os.ttyname(near)
    finally:
        done.set()
        thread.join()
        os.close(near)
