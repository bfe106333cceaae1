"""The desktop side of Math Maze: the simulator, and the `mathmaze` command with its tools."""

import sys
from pathlib import Path

_HERE = Path(__file__).resolve().parent
# Where the device's files are: below this package in a wheel, beside it in a checkout.
DEVICE = _HERE / "device" if (_HERE / "device" / "code.py").exists() else _HERE.parent
LANGUAGES = DEVICE / "lib" / "mathmaze_ui" / "languages"

# Appended, so that our code.py never hides the standard library's.
sys.path += [str(path) for path in (DEVICE, DEVICE / "lib") if str(path) not in sys.path]
