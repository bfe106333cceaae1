"""The game's own page, which the desk carries, and links to it."""

from ..files.places import DEVICE
from ..links.address import address, with_address
from .lesson import Settings


def address_of(settings: Settings, puzzles: bytes, classes: bytes = b"") -> str:
    """It names the defaults too, since a school's site may have other settings built in."""
    return address(settings, classes, puzzles=puzzles, built_in=dict.fromkeys(settings))


def game_page(at: str) -> bytes:
    return with_address((DEVICE / "game.html").read_bytes(), at)
