"""Puts a teacher's keys into a drive's settings.toml, and leaves the rest of it as it is."""

import io
import re
from pathlib import Path

from boards.wiring_keys import wiring_keys
from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.in_force import Settings
from mathmaze_core.settings.lines import MOST_BYTES, assignment, utf16_low_byte
from mathmaze_core.settings.table import PREFIX

from ..errors import UserError
from ..flags import languages

Values = dict[str, int | str]
_BOMS = {"utf-16-le": "\ufeff", "utf-16-be": "\ufeff", "latin-1": "\xef\xbb\xbf"}


class SettingsFile:
    """The file that --settings names."""

    def __init__(self, name: str) -> None:
        self.name = name
        try:
            with Path(name).open("rb") as file:
                self._data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise UserError(f"cannot read {name}: {error.strerror}; check --settings") from None

    def values(self, buttons: int) -> Values:
        values, problems = read(self._data, buttons)
        if problems:
            more = f" ({len(problems) - 1} more to mend)" if problems[1:] else ""
            raise UserError(f"{self.name}: {described(problems[0])}{more}")
        return values


def read(data: bytes, buttons: int) -> tuple[Values, list[tuple[str, str, str]]]:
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


def merged(old: bytes, values: Values) -> bytes:
    """The file `old` with these values, in its own encoding and with its own line ends."""
    low = utf16_low_byte(old[:256])
    # Latin-1 carries the bytes of UTF-8, and of any code page, through unchanged.
    encoding = "latin-1" if low is None else ("utf-16-le", "utf-16-be")[low]
    whole = len(old) if low is None else len(old) // 2 * 2
    text = old[:whole].decode(encoding, "surrogatepass")
    bom = _BOMS[encoding] if text.startswith(_BOMS[encoding]) else ""
    first_end = re.search(r"\r\n?|\n", text)
    end = first_end[0] if first_end else "\n"

    missing = {PREFIX + key.upper(): _toml(value) for key, value in values.items()}
    replaced = set(missing)
    lines: list[str] = []
    in_table = False
    for line in re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text[len(bom) :]):
        in_table = in_table or line.lstrip().startswith("[")
        found = assignment(line.encode("latin-1" if low is None else "utf-8", "replace"))
        if not found or found[0] not in replaced:
            lines.append(line)
        # A second line for a key would win over the first, so it goes.
        elif found[0] in missing and not in_table:
            comment = re.search(r"[ \t]*#[^\r\n]*", line)
            rest = (comment[0] if comment else "") + line[len(line.rstrip("\r\n")) :]
            lines.append(f"{found[0]} = {missing.pop(found[0])}{rest}")

    kept = "".join(lines)
    added = "".join(f"{key} = {value}{end}" for key, value in missing.items())
    if added and kept[-1:] not in ("", "\r", "\n") and not in_table:
        kept += end
    # Below a `[table]` line a key would belong to that table. The top never does.
    text = bom + (added + kept if in_table else kept + added)
    return text.encode(encoding, "surrogatepass") + old[whole:]


def _toml(value: int | str) -> str:
    if isinstance(value, int):
        return str(value)
    return '"' + (value.upper() if re.fullmatch("gp[0-9]+", value) else value) + '"'
