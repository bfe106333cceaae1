"""MicroPython: imports each module that is named."""

import gc
import sys

for name in sys.argv[1:]:
    __import__(name.replace(".__init__", ""))
    for loaded in list(sys.modules):
        if loaded.startswith("mathmaze_") or loaded.startswith("adafruit_"):
            del sys.modules[loaded]
    gc.collect()
print([len(sys.argv) - 1])
