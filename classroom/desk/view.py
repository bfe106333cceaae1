"""A class between its file and the page: opening it, and what the page shows of it."""

from typing import Any

from ..classes import class_file, homework, league
from ..classes.school_class import SchoolClass, Task
from ..files.errors import UserError
from .lesson import lesson_of

Json = dict[str, Any]


def opened(file: bytes) -> SchoolClass:
    try:
        return class_file.parse(file)
    except class_file.NewerFormatError:
        raise UserError("the class file is from a newer Math Maze", "class_newer") from None
    except ValueError as error:
        raise UserError(f"the class file is damaged: {error}", "class_damaged") from None


def changed(klass: SchoolClass, **more: object) -> Json:
    return {"file": class_file.packed(klass), "view": view(klass), **more}


def view(klass: SchoolClass) -> Json:
    pupils = [
        {
            "pupil": member.number,
            "name": member.name,
            "left": member.left,
            "level": member.level,
            "answers": sum(entry.gained.answers for *_, entry in klass.lessons(member)),
        }
        for member in klass.pupils
    ]
    return {
        "mark": klass.mark.hex(),
        "title": klass.title,
        "sample": bool(klass.desk.get("sample")),
        "pupils": pupils,
        "answers": sum(pupil["answers"] for pupil in pupils),
        "lesson": lesson_of(klass),
        "groups": _groups(klass),
        "tasks": [_task(klass, task) for task in klass.tasks],
        "league": _league(klass),
    }


def _groups(klass: SchoolClass) -> list[Json]:
    """They are kept by id, so that a number's next holder does not inherit a group."""
    return [
        {
            "level": group["level"],
            "pupils": [member.number for member in klass.present if member.id in group["pupils"]],
        }
        for group in klass.desk.get("groups", [])
    ]


def _task(klass: SchoolClass, task: Task) -> Json:
    return {
        "number": task.number,
        "kind": task.kind,
        "amount": task.amount,
        "day": task.day.isoformat(),
        "pupils": [
            {"pupil": pupil, "reached": min(reached, task.amount), "done": reached >= task.amount}
            for pupil, reached in homework.progress(klass, task).items()
        ],
    }


def _league(klass: SchoolClass) -> Json | None:
    def side(pupil: int) -> Json:
        return {"pupil": klass.everyone[pupil].number, "name": klass.everyone[pupil].name}

    if not klass.league:
        return None
    return {
        "rounds": [
            [
                [side(pupil) | {"won": pupil == game.winner} for pupil in (game.one, game.other)]
                for game in games
            ]
            for games in klass.league.rounds
        ],
        "table": [
            side(row.member.id) | {"place": row.place, "played": row.played, "won": row.won}
            for row in league.table(klass)
        ],
    }
