import ctypes
import os

ON_WINE = os.name == "nt" and hasattr(ctypes.cdll.ntdll, "wine_get_version")
