"""Lays out lists and text pages. A handheld's libraries for that need displayio."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from mathmaze_ui.canvas.canvas import Box


def cells(box: Box, across: int, down: int) -> list[Box]:
    x, y, width, height = box
    size = (-(-width // across), -(-height // down))
    return [
        (x + column * width // across, y + row * height // down, size[0], size[1])
        for row in range(down)
        for column in range(across)
    ]


def wrapped(measure: Callable[[str], int], words: str, width: int) -> list[str]:
    """A word that is longer than a line is broken with hyphens."""
    lines = [""]
    for word in words.split():
        start = lines[-1] + " " if lines[-1] else ""
        while measure(word) > width and len(word) > 1:
            cut = 0
            while measure(start + word[: cut + 1] + "-") <= width:
                cut += 1
            cut = cut or int(not start)
            lines[-1:] = [start + word[:cut] + "-" if cut else lines[-1], ""]
            start, word = "", word[cut:]
        if start and measure(start + word) >= width:
            lines.append(word)
        else:
            lines[-1] = start + word
    return [line for line in lines if line]
