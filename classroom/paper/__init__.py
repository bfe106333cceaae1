"""Everything that is printed, as PDF files in memory."""

import sys
from importlib.util import find_spec
from types import ModuleType

# ReportLab imports Pillow, which the desk lacks. It uses it only for bitmaps, and we draw none.
if "PIL" not in sys.modules and not find_spec("PIL"):
    sys.modules["PIL"] = ModuleType("PIL")
    vars(sys.modules["PIL"])["Image"] = None
