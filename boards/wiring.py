"""The do-it-yourself handheld's pins and screen, from settings.toml."""

from __future__ import annotations

from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.in_force import Settings

from .handheld import open_settings
from .known import BoardError
from .wiring_keys import wiring_keys

_OPTIONAL = ("p3", "p4", "menu", "cs", "reset", "backlight", "speaker")


class Wiring:
    def __init__(self) -> None:
        settings = Settings(("en",), 4)
        file = open_settings()
        if file:
            with file:
                # The game reads the file again, and shows its problems once there is a screen.
                settings_file.load(file.read, settings, wiring_keys())
        self._said = settings.from_file
        self._users: dict[str, str] = {}
        self.screen = str(self._said.get("screen", "ili9341"))
        self.flipped = bool(self._said.get("screen_flip"))

    def pins(self, defaults: dict[str, str]) -> dict[str, str]:
        """The pin of each part that is wired."""
        wired = {}
        for part in defaults:
            key = "MATHMAZE_PIN_" + part.upper()
            pin = str(self._said.get("pin_" + part, defaults[part])).upper()
            if pin in self._users:
                raise BoardError(f"settings.toml: {key} and {self._users[pin]} are both {pin}.")
            if pin != "NONE":
                self._users[pin] = key
                wired[part] = pin
            elif part not in _OPTIONAL:
                raise BoardError(f"settings.toml: {key} needs a pin.")
        return wired
