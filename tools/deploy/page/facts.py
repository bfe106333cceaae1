"""What the page's scripts know of the rest of the project, so that none of it is written twice."""

from typing import Any

from classroom.files import translations
from classroom.links.address import link_text
from mathmaze_core.pupils.life import SEATS_TAG
from mathmaze_core.saves.sections import GAME
from simulator.browser.guest.address import NAMES
from simulator.hosting import controls, handhelds

from ..settings_file import Values

_OF_A_HANDHELD = ("name", "ids", "width", "height", "seats")


def facts(
    board: handhelds.Handheld | None, settings: Values, classes: bytes, puzzles: bytes
) -> dict[str, Any]:
    return {
        "board": board and board.name,
        "settings": settings,
        "classes": link_text(classes),
        "puzzles": link_text(puzzles),
        "handhelds": [
            {name: getattr(handheld, name) for name in _OF_A_HANDHELD}
            for handheld in handhelds.every()
        ],
        "names": NAMES,
        "gameTags": [GAME, SEATS_TAG],
        "keyboard": {
            place: {"key": key, "hand": controls.hand_on(place)}
            for place, _, key in controls.KEYBOARD
        },
        "controller": {
            "buttons": {number: key for number, _, key in controls.CONTROLLER},
            "shoulders": {number: key for number, _, key in controls.SHOULDERS},
            "pushed": controls.PUSHED,
            "released": controls.RELEASED,
        },
        "words": {code: translations.read(code, "page") for code in translations.languages()},
    }
