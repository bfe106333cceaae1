"""Rewrites the device's file of puzzles, for `tools/assets/run`."""

from classroom.puzzles.shipped import FILE, pack

from .lessons import lessons
from .maker import make

FILE.write_bytes(pack(make(), lessons()))
