"""The handhelds that there are files for."""

from __future__ import annotations

_PICO = ("raspberry_pi_pico", "raspberry_pi_pico_w")
_PICO2 = ("raspberry_pi_pico2", "raspberry_pi_pico2_w")
# Each file's name, with the CircuitPython board ids that it runs on.
KNOWN = {
    "pybadge": ("pybadge", "edgebadge"),
    "pygamer": ("pygamer",),
    "picosystem": ("pimoroni_picosystem",),
    "picopad": ("pajenicko_picopad",),
    "pico_lcd": _PICO,
    "pico2_lcd": _PICO2,
    "pico_diy": _PICO + _PICO2,
}


class BoardError(Exception):
    """The handheld cannot be set up. The text says why, for the serial console."""


def name_for(board_id: str, built_for: str | None = None) -> str:
    """The file for a board id. `built_for` tells handhelds with the same id apart."""
    names = [name for name in KNOWN if board_id in KNOWN[name]]
    if not names:
        raise BoardError(
            f"Math Maze does not know the board {board_id}. It knows "
            + ", ".join(sorted(KNOWN))
            + ". docs/new-board.md says how to add one."
        )
    if built_for and built_for not in names:
        raise BoardError(
            f"This drive was built for {built_for}, but the board is {board_id}. Deploy it again."
        )
    # A device's dict has no order, and only the do-it-yourself handheld shares its ids.
    return built_for or [name for name in names if name != "pico_diy"][0]
