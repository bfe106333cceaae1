"""What a teacher should hear about the classes on a drive."""

from pathlib import Path

from classroom.classes.handing import FILE_NAME
from mathmaze_core.pupils.handout import handouts_in

from .plan import held_at


def on(root: Path, handed: bytes | None) -> tuple[str, list[str]]:
    """The end of the summary, and warnings. If nothing is `handed`, the drive keeps its own."""
    warnings = []
    try:
        before = _titles(held_at(root, FILE_NAME) or b"")
    except ValueError:
        before = {}
        warnings += [f"{FILE_NAME} cannot be read; give --class again"] if handed is None else []
    after = before if handed is None else _titles(handed)
    warnings += [
        f"class {title} is taken off, and its unread records stay; "
        "for two classes, give --class twice"
        for mark, title in before.items()
        if after and mark not in after
    ]
    if after:
        return f", {'still ' * (handed is None)}for class {' and '.join(after.values())}", warnings
    return f", took off class {' and '.join(before.values())}" if before else "", warnings


def _titles(data: bytes) -> dict[bytes, str]:
    return {each.mark: repr(each.title) for each in handouts_in(data) if each.numbers()}
