"""The journey's part of the `state` line. This runs on the page's MicroPython too."""

from __future__ import annotations

from typing import Any

from classroom.puzzles.fields import twists_of
from classroom.puzzles.notation import grid_rows
from mathmaze_core.journey.progress import STAGES, Progress
from mathmaze_core.saves.sections import JOURNEY
from mathmaze_ui.records.markbook import Markbook


def journey_fields(app: Any, game: Any) -> dict[str, Any]:
    """The stars are player 1's: a pupil's, or else the guest's."""
    settings, memory, seats = app.scene.settings, app.shared.memory, app.shared.seats
    book = Markbook(app.board, memory, seats) if seats else None
    pupil = book.pupils[0] if book else 0
    progress = Progress((book if book and pupil else memory).get(JOURNEY))
    fields: dict[str, Any] = {"stage": None, "puzzle": None, "rocks": []}
    fields |= {"key": None, "door": None, "steps": None}
    fields["stars"] = [progress.stars(stage + 1) for stage in range(STAGES)]
    if app.scene.folders[0] in ("map", "stage"):
        fields |= {"mode": "journey", "code": None, "stage": settings.get("standing")}
        fields["level"] = settings.get("level")
        fields["pupils"] = [pupil or None]
        if game:
            fields |= {"puzzle": game.round, "grid": grid_rows(game.puzzle.grid)}
            fields |= twists_of(game.puzzle)
    return fields
