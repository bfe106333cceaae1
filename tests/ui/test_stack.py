"""CircuitPython 9, and 10 on a SAMD51, have 1,536 bytes of stack for Python's calls."""

import sys

from classroom.files.places import DEVICE
from tools.assets.tour import tour

_ON_DEVICE = (str(DEVICE / "lib"), str(DEVICE / "mathmaze_core"))
# In the estimate's own units. On the emulated 9.1.4, under the tests' probe, 1,120 ran out.
MOST = 1050


def deepest_calls():
    """Each is an estimate of its bytes, from its frames' locals and operands, and its functions."""
    found, stack = {}, [(0, "")]

    def watch(frame, event, _):
        code = frame.f_code
        if event == "call":
            ours = code.co_filename.startswith(_ON_DEVICE) and code.co_name != "<module>"
            size = stack[-1][0] + ours * (24 + 4 * (code.co_nlocals + code.co_stacksize))
            stack.append((size, ours and code.co_qualname))
            if ours and size > MOST - 200:
                found[" > ".join(name for _, name in stack if name)] = size
        elif event == "return" and len(stack) > 1:
            stack.pop()

    sys.setprofile(watch)
    try:
        for _ in tour("picopad", "en"):
            pass
    finally:
        sys.setprofile(None)
    return sorted(((size, calls) for calls, size in found.items()), reverse=True)


def test_no_screen_goes_deeper_than_a_handheld_can():
    calls = deepest_calls()
    assert calls and calls[0][0] <= MOST
