"""Writing a file so that a failure leaves the old one whole."""

import os
from pathlib import Path

from .errors import UserError


def replace(path: Path, data: bytes) -> None:
    """Raises OSError. A link keeps pointing at the file, and the file keeps its permissions."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        # Renaming over a folder fails anyway, and over a device it would destroy the device.
        raise OSError(0, "it is not a plain file")
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save(path: Path, data: bytes) -> None:
    """`replace`, for a file that the user named."""
    try:
        replace(path, data)
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path | str, error: OSError | ValueError) -> UserError:
    why = getattr(error, "strerror", None) or error
    return UserError(f"cannot write {path}: {why}; choose another place")
