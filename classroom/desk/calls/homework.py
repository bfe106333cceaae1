"""Tasks, and the links that carry them home."""

from datetime import date

from mathmaze_core.settings.table import ROWS

from ...classes import homework
from ...classes.handing import handout
from ...classes.school_class import SchoolClass, Task
from ...files.errors import UserError
from ..game import address_of, game_page
from ..lesson import lesson_of, own_set
from ..view import Json, changed, opened

# A child is alone at home.
_MODES = {"cards": "practice", "stages": "journey"}
_FROM_LESSON = ("topic", "level", "version", "language", "aids", "lock")


def set_task(file: bytes, kind: str, amount: int, day: str) -> Json:
    lesson = lesson_of(klass := opened(file))
    settings = {key: lesson[key] for key in _FROM_LESSON} | {"mode": _MODES[kind]}
    if lesson["own"] and kind == "cards":
        settings |= {"own": 1, "puzzles": lesson["puzzles"]}
    homework.set_task(klass, kind, amount, date.fromisoformat(day), settings)
    return changed(klass)


def remove(file: bytes, task: int) -> Json:
    klass = opened(file)
    klass.tasks.remove(_task(klass, task))
    return changed(klass)


def links(file: bytes, task: int, site: str) -> list[tuple[int, str]]:
    klass = opened(file)
    return [(one.number, f"{site}#{_address(klass, task, one.number)}") for one in klass.present]


def page(file: bytes, task: int) -> bytes:
    """One for the whole class, which asks who is playing."""
    return game_page(_address(opened(file), task))


def _address(klass: SchoolClass, number: int, pupil: int | None = None) -> str:
    task = _task(klass, number)
    handed = handout(klass, only=pupil, task=task, receipts=False)
    settings = {key: value for key, value in task.settings.items() if key in ROWS}
    return address_of(settings, own_set(task.settings), handed)


def _task(klass: SchoolClass, number: int) -> Task:
    for task in klass.tasks:
        if task.number == number:
            return task
    raise UserError("that task has been deleted", "task_gone")
