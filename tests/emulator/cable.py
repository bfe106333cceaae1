"""Plugs the emulated Pico's console into a pseudo-terminal, and runs `mathmaze report` on that."""

from ..classroom.records.ports import port
from ..running import mathmaze

_STEP_MS = 10


def report(pico, folder, wait=120):
    """The command's result, and the Pico's milliseconds from the question to the reply's end."""
    asked, ended, passed_on = [], [], len(pico.console)

    def far_end(heard):
        nonlocal passed_on
        if heard:
            pico.type(heard.decode())
            asked.append(pico.now)
        if asked and not ended:
            pico.run(_STEP_MS)
        said, passed_on = pico.console[passed_on:], len(pico.console)
        if not ended and "\n" in pico.console.partition("mathmaze end")[2]:
            ended.append(pico.now)
        return said.encode()

    with port(far_end, pause=0.001) as name:
        # The emulator is far slower than a board, and all the more on a busy computer.
        result = mathmaze(
            "report", name, "--class", folder / "class.json", "--json", "--wait", wait
        )
    return result, ended[0] - asked[0] if ended else None
