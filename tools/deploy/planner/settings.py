"""Puts a teacher's keys into a drive's settings.toml, and leaves the rest of it as it is."""

import io
from collections.abc import Collection

from classroom.files.text import decode
from mathmaze_core.settings.lines import MOST_BYTES, assignment, lines
from mathmaze_core.settings.table import PREFIX

from ..settings_file import Values, read, written


def keys(data: bytes) -> list[str]:
    """Every key that is meant for the game, misspelt ones and those with wrong values too."""
    values, problems = read(data)
    wrong = [words.partition(" = ")[0] for kind, words, _ in problems if kind != "too_large"]
    return list(dict.fromkeys([*(PREFIX + key.upper() for key in values), *wrong]))


def merged(old: bytes, values: Values, remove: Collection[str] = ()) -> bytes:
    """Line by line, since the game takes files that no TOML parser does."""
    theirs = _narrow(old).splitlines(keepends=True)
    end = b"\r\n" if b"\r\n" in b"".join(theirs) else b"\n"
    new = {PREFIX + key.upper(): written({key: value}).strip() for key, value in values.items()}
    replaced = {*new, *remove}
    kept = []
    in_table = False
    for line in theirs:
        key = assignment("".join(_ascii(line)))[0]
        in_table = in_table or key.startswith("[")
        if key not in replaced:
            kept.append(line)
        # A second line for a key would win over the first, so it goes.
        elif key in new and not in_table:
            _, sign, comment = line.rstrip().partition(b"#")
            kept.append((new.pop(key) + b"  " + sign + comment).rstrip() + end)
    # Below a `[table]` line a key would belong to that table. The top never does.
    return b"".join([*(line + end for line in new.values()), *kept])


def _narrow(data: bytes) -> bytes:
    """Without UTF-16 or a byte-order mark, which CircuitPython itself cannot read."""
    if b"\0" not in data:
        return data.removeprefix(b"\xef\xbb\xbf")
    whole = decode(data).encode()
    # Of a file in two encodings, only what the game reads is sure.
    return whole if whole and keys(whole) == keys(data) else "\n".join(_ascii(data)).encode()


def _ascii(data: bytes) -> list[str]:
    return list(lines(io.BytesIO(data[:MOST_BYTES]).read))
