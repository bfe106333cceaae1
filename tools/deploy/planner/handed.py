"""What a teacher should hear about the classes and her own puzzles on a drive."""

from pathlib import Path

from classroom.classes.handing import FILE_NAME
from classroom.files.errors import Caution
from classroom.puzzles.own.file import FILE_NAME as PUZZLES
from mathmaze_core.pupils.handout import handouts_in

from .order import Order
from .plan import held_at


def told(root: Path, order: Order) -> tuple[str, list[str]]:
    """The end of the summary, and warnings."""
    words, warnings = _of_classes(root, order.classes)
    if order.puzzles:
        words += ", with your puzzles"
    elif held_at(root, PUZZLES):
        words += ", still with your puzzles" if order.puzzles is None else ", took off your puzzles"
    return words, warnings


def _of_classes(root: Path, handed: bytes | None) -> tuple[str, list[str]]:
    warnings: list[str] = []
    try:
        before = _titles(held_at(root, FILE_NAME) or b"")
    except ValueError:
        before = {}
        warnings += [f"{FILE_NAME} cannot be read; give --class again"] if handed is None else []
    after = before if handed is None else _titles(handed)
    advice = "and its unread records stay; for two classes, give --class twice"
    warnings += [
        Caution(f"class {title!r} is taken off, {advice}", "class_taken_off", title)
        for mark, title in before.items()
        if after and mark not in after
    ]
    if after:
        return f", {'still ' * (handed is None)}for class {_both(after)}", warnings
    return f", took off class {_both(before)}" if before else "", warnings


def _titles(data: bytes) -> dict[bytes, str]:
    return {each.mark: each.title for each in handouts_in(data) if each.numbers()}


def _both(titles: dict[bytes, str]) -> str:
    return " and ".join(map(repr, titles.values()))
