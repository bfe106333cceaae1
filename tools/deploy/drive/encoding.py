"""The encoding of a drive's settings.toml, whose parts may each have their own."""

import io

from mathmaze_core.settings.encoding import MOST_BYTES, runs

# Latin-1 carries the bytes of UTF-8, and of any code page, through unchanged.
_ENCODINGS = {None: "latin-1", 0: "utf-16-le", 1: "utf-16-be"}


def encoding_of(data: bytes) -> str:
    """That of a file's first part: UTF-16 in either order, or else "latin-1"."""
    parts = _parts(data)
    return parts[0][1] if parts else "latin-1"


def unmixed(data: bytes) -> bytes:
    """A file that is only partly UTF-16, with those parts as UTF-8. Any other stays as it is."""
    parts = _parts(data)
    if len(parts) < 2 or len(data) > MOST_BYTES:
        return data
    whole = b""
    for part, encoding in parts:
        if encoding != "latin-1":
            part = part.decode(encoding, "replace").replace("\ufeff", "").encode()
        if whole[-1:] not in b"\r\n" and part[:1] not in b"\r\n":
            whole += b"\r\n"
        whole += part
    return whole


def _parts(data: bytes) -> list[tuple[bytes, str]]:
    found = runs(io.BytesIO(data[:MOST_BYTES]).read, MOST_BYTES)
    return [(part, _ENCODINGS[low]) for part, low in found if part]
