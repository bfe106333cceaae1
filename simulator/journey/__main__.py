"""Rewrites the device's file of puzzles: `python -P -m mathmaze.journey`."""

from .lessons import lessons
from .maker import make
from .shipped import FILE, pack

FILE.write_bytes(pack(make(), lessons()))
