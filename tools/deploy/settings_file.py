"""The file that --settings names, for every command that takes one."""

import io
from pathlib import Path

import tomlkit

from boards.wiring_keys import wiring_keys
from classroom.files import files, translations
from classroom.files.errors import UserError, warn
from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.in_force import Settings
from mathmaze_core.settings.lines import MOST_BYTES
from mathmaze_core.settings.table import PREFIX
from simulator.hosting.handhelds import MOST_PLAYERS

Values = dict[str, int | str]


class SettingsFile:
    """The `type` of the flag. The desk has no file, and hands in its `data`."""

    def __init__(self, name: str, data: bytes | None = None) -> None:
        if data is None:
            name = str(files.as_saved(Path(name)))
            # One byte more than a handheld takes is enough for it to refuse the file.
            data = files.read(Path(name), "--settings", MOST_BYTES + 1)
            if not any(read(data)):
                warn(f"{name} has no MATHMAZE_ key, so it sets nothing")
        self.name, self.data = name, data

    def values(self, buttons: int = MOST_PLAYERS) -> Values:
        """Refuses a file with mistakes, for a command that hands it on to others."""
        values, problems = read(self.data, buttons)
        if problems:
            more = f" ({len(problems) - 1} more to mend)" if problems[1:] else ""
            text = f"{self.name}: {described(problems[0])}{more}"
            raise UserError(text, "bad_setting", problems[0][1:])
        return values


def read(data: bytes, buttons: int = MOST_PLAYERS) -> tuple[Values, list[tuple[str, str, str]]]:
    """The values and the problems, as the device would find them."""
    settings = Settings(translations.languages(), buttons)
    problems = settings_file.load(io.BytesIO(data).read, settings, wiring_keys())
    return settings.from_file, problems


def written(values: Values) -> bytes:
    """As clean TOML, with a pin's name as it is printed on the board."""
    pairs = {
        PREFIX + key.upper(): str(value).upper() if str(value).startswith("gp") else value
        for key, value in values.items()
    }
    return tomlkit.dumps(pairs).encode()


def described(problem: tuple[str, str, str]) -> str:
    kind, words, allowed = problem
    return {
        "too_large": f"it is larger than {allowed}; shorten it",
        "bad_key": f"{words} is no setting; the nearest allowed is {allowed}",
    }.get(kind, f"{words} is wrong; allowed: {allowed}")
