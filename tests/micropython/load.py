"""MicroPython: imports each module that is named, or compiles it if it needs pins."""

import sys

from mathmaze_ui.modules import make_room

drive, names = sys.argv[1], sys.argv[2:]
for name in names:
    if name.startswith("boards."):
        with open(drive + "/" + name.replace(".", "/") + ".py") as file:
            compile(file.read(), name, "exec")
    else:
        __import__(name.replace(".__init__", ""))
        make_room(keep_round=False)
print([len(names)])
