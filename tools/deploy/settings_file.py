"""The file that --settings names, for every command that takes one."""

import io
from pathlib import Path

from boards.wiring_keys import wiring_keys
from classroom.files import files
from classroom.files.errors import UserError, warn
from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.encoding import MOST_BYTES
from mathmaze_core.settings.in_force import Settings
from simulator.hosting.handhelds import MOST_PLAYERS

from ..cli.flags import languages

Values = dict[str, int | str]


class SettingsFile:
    """The `type` of the flag."""

    def __init__(self, name: str) -> None:
        self.name = str(files.as_saved(Path(name)))
        # One byte more than a handheld takes is enough for it to refuse the file.
        self.data = files.read(Path(self.name), "--settings", MOST_BYTES + 1)
        if not any(read(self.data)):
            warn(f"{self.name} has no MATHMAZE_ key, so it sets nothing")

    def values(self, buttons: int = MOST_PLAYERS) -> Values:
        """Refuses a file with mistakes, for a command that hands it on to others."""
        values, problems = read(self.data, buttons)
        if problems:
            more = f" ({len(problems) - 1} more to mend)" if problems[1:] else ""
            raise UserError(f"{self.name}: {described(problems[0])}{more}")
        return values


def read(data: bytes, buttons: int = MOST_PLAYERS) -> tuple[Values, list[tuple[str, str, str]]]:
    """The values and the problems, as the device would find them."""
    settings = Settings(languages(), buttons)
    problems = settings_file.load(io.BytesIO(data).read, settings, wiring_keys())
    return settings.from_file, problems


def described(problem: tuple[str, str, str]) -> str:
    kind, words, allowed = problem
    return {
        "too_large": f"it is larger than {allowed}; shorten it",
        "bad_key": f"{words} is no setting; the nearest allowed is {allowed}",
    }.get(kind, f"{words} is wrong; allowed: {allowed}")
