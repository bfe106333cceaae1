"""PyPI's mpy-cross is MicroPython's. Version 1.23 emits CircuitPython's bytecode, with limits."""

import ast
import contextlib
import os
import shutil
from importlib import metadata
from pathlib import Path

import platformdirs

from classroom.files.errors import UserError

VERSION = "v1.23.0"
_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)


def program() -> str | None:
    """Where that version is, ready to run."""
    try:
        package = Path(str(metadata.distribution("mpy-cross").locate_file("mpy_cross")))
    except metadata.PackageNotFoundError:
        return None
    found = next(package.glob(f"archive/{VERSION}/mpy-cross*"), None)
    with contextlib.suppress(OSError):
        return str(_runnable(found)) if found else None
    return None


def check(path: str, source: bytes) -> None:
    """Refuses what MicroPython compiles to something that CircuitPython would run wrongly."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return  # the compiler will say what is wrong
    for node in ast.walk(tree):
        marks = [ast.unparse(mark) for mark in getattr(node, "decorator_list", [])]
        native = [f"@{mark}" for mark in marks if mark.startswith("micropython.")]
        if native or isinstance(node, _ASYNC):
            raise UserError(
                f"{path} uses {native[0] if native else 'async'}, which PyPI's mpy-cross cannot "
                "compile for CircuitPython; do without it, or give --source or --mpy-cross"
            )


def _runnable(found: Path) -> Path:
    # It is installed without its run bit, maybe by another user.
    with contextlib.suppress(OSError):
        if not os.access(found, os.X_OK):
            found.chmod(found.stat().st_mode | 0o111)
    if os.access(found, os.X_OK):
        return found
    copy = platformdirs.user_cache_path("mathmaze", ensure_exists=True) / f"mpy-cross-{VERSION}"
    if not copy.is_file() or copy.read_bytes() != found.read_bytes():
        shutil.copyfile(found, copy)
    copy.chmod(0o755)
    return copy
