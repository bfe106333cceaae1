"""Puts a teacher's keys into a drive's settings.toml, and leaves the rest of it as it is."""

import re
from collections.abc import Collection

from mathmaze_core.settings.lines import assignment
from mathmaze_core.settings.table import PREFIX

from ..settings_file import Values, read
from .encoding import encoding_of, unmixed

_BOMS = {"utf-16-le": "\ufeff", "utf-16-be": "\ufeff", "latin-1": "\xef\xbb\xbf"}


def keys(data: bytes) -> list[str]:
    """Every key that is meant for the game, misspelt ones and those with wrong values too."""
    values, problems = read(data)
    wrong = [words.partition(" = ")[0] for kind, words, _ in problems if kind != "too_large"]
    return list(dict.fromkeys([*(PREFIX + key.upper() for key in values), *wrong]))


def merged(old: bytes, values: Values, remove: Collection[str] = ()) -> bytes:
    """The file `old` with these values, in its own encoding and with its own line ends."""
    old = unmixed(old)
    encoding = encoding_of(old)
    narrow = encoding == "latin-1"
    whole = len(old) if narrow else len(old) // 2 * 2
    text = old[:whole].decode(encoding, "surrogatepass")
    bom = _BOMS[encoding] if text.startswith(_BOMS[encoding]) else ""
    first_end = re.search(r"\r\n?|\n", text)
    end = first_end[0] if first_end else "\n"

    missing = {PREFIX + key.upper(): _toml(value) for key, value in values.items()}
    replaced = {*missing, *remove}
    lines: list[str] = []
    in_table = False
    for line in re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text[len(bom) :]):
        in_table = in_table or line.lstrip().startswith("[")
        found = assignment(line.encode("latin-1" if narrow else "utf-8", "replace"))
        if found[0] not in replaced:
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
