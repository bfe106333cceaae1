"""What the page's scripts know of the rest of the project, so that none of it is written twice."""

from dataclasses import asdict
from typing import Any

from classroom.files import translations
from classroom.files.places import DEVICE
from mathmaze_core.saves.sections import GAME
from mathmaze_core.settings.lines import MOST_BYTES
from simulator.hosting import handhelds

from ..planner import identity, manifest, space
from ..settings_file import Values

WORDS = DEVICE / "simulator" / "browser" / "words"


def facts(board: handhelds.Handheld, settings: Values) -> dict[str, Any]:
    every = handhelds.every()
    return {
        "board": board.name,
        "settings": settings,
        "handhelds": [asdict(handheld) for handheld in every],
        "ids": {board_id: _of(board_id) for each in every for board_id in each.ids},
        "oldest": identity.OLDEST,
        "newest": identity.NEWEST,
        "manifest": {
            "name": manifest.NAME,
            "heading": manifest.written(set()).decode(),
            "line": manifest.LINE.pattern,
        },
        "most_settings": MOST_BYTES,
        "game_tag": GAME,
        "words": {
            code: translations.read(WORDS, code) for code in translations.languages_in(WORDS)
        },
    }


def _of(board_id: str) -> dict[str, Any]:
    usual = handhelds.named(board_id).on(board_id)
    cluster, clusters = space.cluster_size(usual.drive_kb), space.capacity(usual.drive_kb)
    return {"usual": usual.name, "cluster": cluster, "clusters": clusters}
