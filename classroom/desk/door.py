"""The one way from the desk's page into Python."""

import importlib
from collections.abc import Callable
from typing import Any

from ..files.errors import Caution, UserError

Progress = Callable[..., None]


def answer(module: str, name: str, given: dict[str, Any], progress: Progress) -> dict[str, Any]:
    """Calls a function of a module, with `progress` too if it takes that."""
    function = getattr(importlib.import_module(module), name)
    extra = {"progress": progress} if "progress" in function.__annotations__ else {}
    try:
        return {"value": function(**_plain(given), **extra)}
    except UserError as error:
        return {"refused": refusal(error)}


def refusal(error: UserError | Caution) -> dict[str, Any]:
    return {"key": error.key, "details": list(error.details), "text": str(error)}


def _plain(value: Any) -> Any:
    """JavaScript's byte arrays arrive as views."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return bytes(value) if isinstance(value, memoryview) else value
