"""What a plan's steps came to, in a few words."""

from . import manifest
from .steps import Keep, Remove, Step, Tidy, Write


def summary(steps: list[Step]) -> str:
    if not steps:
        return "already up to date"
    written = {step.path for step in steps if isinstance(step, Write)}
    removed = [step for step in steps if isinstance(step, Remove) and type(step) is not Tidy]
    kept = [step for step in steps if isinstance(step, Keep)]
    words = f"wrote {_files(len(written))}"
    if not written:
        words = "tidied up"
    elif written == {manifest.NAME}:
        words = f"mended {manifest.NAME}"
    if removed:
        words += f", removed {len(removed)} outdated"
    if kept:
        others = f" and {_files(len(kept) - 1)} more" if kept[1:] else ""
        words += f", kept your {kept[-1].path}{others} in {kept[-1].folder}"
    return words


def _files(count: int) -> str:
    return f"{count} file{'' if count == 1 else 's'}"
