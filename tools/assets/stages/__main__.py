"""Rewrites the device's file of puzzles and its count of stages, for `tools/assets/run`."""

import re
import sys

from classroom.files.places import DEVICE
from classroom.puzzles.shipped import FILE, pack
from mathmaze_core.journey.progress import PUZZLES

from .lessons import lessons
from .maker import SyllabusError, make

try:
    drafts = make()
except SyllabusError as error:
    sys.exit(str(error))
FILE.write_bytes(pack(lessons(), drafts))
counted = DEVICE / "mathmaze_core" / "journey" / "progress.py"
count = b"\nSTAGES = %d" % (len(drafts) // PUZZLES)
counted.write_bytes(re.sub(rb"\nSTAGES = \d+", count, counted.read_bytes()))
