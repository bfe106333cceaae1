"""Where our own files are."""

from pathlib import Path

DEVICE = Path(__file__).resolve().parents[2]
LANGUAGES = DEVICE / "lib" / "mathmaze_ui" / "languages"
