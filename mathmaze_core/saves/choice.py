"""A setting that was chosen on the handheld, as `value=what the file said then`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..settings.in_force import Choice


def pack_choice(choice: Choice) -> bytes:
    return f"{choice[0]}={'' if choice[1] is None else choice[1]}".encode()


def read_choice(data: bytes) -> Choice:
    """Bytes that are no choice give a value that no setting allows."""
    value, _, file_said = data.partition(b"=")
    return _value(value), _value(file_said) if file_said else None


def _value(text: bytes) -> int | str:
    if text.isdigit():
        return int(text.decode())
    return text.decode() if max(text + b" ") < 127 else ""
