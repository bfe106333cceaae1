"""Tasks for home, and who has done them."""

from datetime import date

from ..files.errors import UserError
from .school_class import SchoolClass, Task

KINDS = ("cards", "stages")  # in the order of their numbers in a handout
MOST_TO_DO = 99
LAST_TASK = 0xFFFF


def set_task(
    klass: SchoolClass,
    kind: str,
    amount: int,
    day: date,
    settings: dict[str, int | str] | None = None,
) -> Task:
    if kind not in KINDS or not 1 <= amount <= MOST_TO_DO:
        raise UserError(f"a task is 1 to {MOST_TO_DO} cards or stages", "bad_task", (MOST_TO_DO,))
    klass.last_task = klass.last_task % LAST_TASK + 1
    klass.tasks.append(Task(klass.last_task, kind, amount, day, dict(settings or {})))
    return klass.tasks[-1]


def progress(klass: SchoolClass, task: Task) -> dict[int, int]:
    """Each pupil's cards or stages so far, by number, over all the devices that they have used."""
    done = {}
    for member in klass.present:
        most: dict[bytes, int] = {}
        for _, life, entry in klass.lessons(member):
            most[life] = max(most.get(life, 0), entry.record.done(task.number))
        done[member.number] = sum(most.values())
    return done
