"""The one name that is installed, `mathmaze`. Importing it makes the rooms importable."""

import sys
from pathlib import Path

_HERE = Path(__file__).resolve().parent
# The rooms are below this package in a wheel, and around it in a checkout.
_TOP = _HERE / "rooms" if (_HERE / "rooms" / "code.py").exists() else _HERE.parents[1]

# Appended, so that our code.py never hides the standard library's.
sys.path += [str(path) for path in (_TOP, _TOP / "lib") if str(path) not in sys.path]
