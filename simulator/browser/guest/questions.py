"""What the page's scripts ask now and then. It is loaded after the first picture."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from classroom.links.address import text_of
from mathmaze_core.settings.table import ROWS, VALUES
from mathmaze_ui.records.reply import has_records, reply_lines

from ...hosting import state as states
from . import classes, form
from .describing import described

if TYPE_CHECKING:
    from mathmaze_core.settings.in_force import Settings

    from .session import Session


def state(session: Session) -> dict[str, Any] | None:
    return states.state(session.machine.app) if session.machine.app else None


def describe(session: Session) -> dict[str, Any] | None:
    return described(session.machine.app) if session.machine.app else None


def in_force(session: Session) -> dict[str, str]:
    """The texts with which the teacher's form opens. They never name who is playing."""
    settings = _settings(session)
    values = {name: session.opening.given.get(name) for name in form.NAMES if name != "pupils"}
    values |= {key: settings.get(key) for key in ROWS}
    return {name: text_of(values.get(name)) for name in form.NAMES}


def filled(session: Session, typed: dict[str, str]) -> dict[str, Any]:
    return form.filled(typed, session.fresh_settings(), session.built_in, session.opening)


def titles(_: Session, stored: list[str]) -> list[tuple[str, str]]:
    handouts = [each for text in stored for each in classes.handouts(text)]
    return [(classes.mark_of(each), each.title or classes.mark_of(each)) for each in handouts]


def records(session: Session) -> str | None:
    """What a handheld answers to `mathmaze report`, or None before any pupil has played."""
    store = session.machine.store
    return "\n".join(reply_lines(store)) + "\n" if has_records(store) else None


def result(session: Session) -> str | None:
    """The records of just those who are playing."""
    app, store = session.machine.app, session.machine.store
    seats = app.shared.seats if app else b""
    return "\n".join(reply_lines(store, seats)) + "\n" if seats and has_records(store) else None


def daily_levels(session: Session) -> dict[str, Any]:
    settings = _settings(session)
    level = settings.number("level")
    levels = [level] if settings.locked("level") else list(ROWS["level"][VALUES])
    return {"levels": levels, "level": level}


def _settings(session: Session) -> Settings:
    app = session.machine.app
    return app.scene.settings if app else session.fresh_settings()
