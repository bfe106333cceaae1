"""On Pyodide: the desk's calls that need the deploy planner. The browser does the writing."""

import io
import re
import tempfile
import zipfile
from dataclasses import asdict
from pathlib import Path

from classroom.classes.handing import handout, receipts_only
from classroom.desk.door import refusal
from classroom.desk.lesson import for_devices, lesson_of, own_set
from classroom.desk.view import Json, opened
from classroom.files.errors import Caution
from classroom.saves import save_file
from simulator.hosting.handhelds import named

from ..planner import fresh, manifest
from ..planner.order import Order
from ..planner.steps import Keep, Write
from ..planner.teacher_keys import OWN_WIRING
from ..planner.update import prepare
from ..settings_file import SettingsFile, written
from .drives import game


def recognise(boot_out: bytes, names: list[str]) -> Json:
    """What tells a handheld from the others, and whether it has a game to ask for records."""
    chip = re.search(rb"UID: *(\w+)", boot_out)
    return {"chip": chip[1].decode() if chip else "", "played": manifest.NAME in names}


def plan(drive: dict[str, bytes | bool], load: Json) -> Json:
    """`drive` has each file's bytes, and True for a folder."""
    with tempfile.TemporaryDirectory() as folder:
        for path, data in drive.items():
            if isinstance(data, bytes):
                Path(folder, path).write_bytes(data)
            else:
                Path(folder, path).mkdir()
        update = prepare(Path(folder), _order(**load))
    return {
        "title": update.identity.handheld.title,
        "steps": [
            asdict(step) if isinstance(step, Write | Keep) else {"path": step.path}
            for step in update.steps
        ],
        "warnings": _to_translate(update.warnings),
    }


def zipped(load: Json, with_saves: bool) -> bytes:
    """Copied by hand, a blank save file would replace the one that holds the children's answers."""
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in fresh.drive(_order(**load), named(load["board"]))[0].items():
            if with_saves or path != save_file.PATH:
                archive.writestr(path, data)
    return made.getvalue()


def joined(firmware: bytes, load: Json) -> Json:
    from ..flash.firmware import Firmware
    from ..flash.joined import join

    made = join(Firmware("CircuitPython", firmware), _order(**load))
    return {"uf2": made.data, "warnings": _to_translate(made.warnings)}


def _to_translate(warnings: list[str]) -> list[Json]:
    """That a home-made handheld keeps its wiring is nothing for her to put right."""
    keyed = [each if isinstance(each, Caution) else Caution(each) for each in warnings]
    return [refusal(each) for each in keyed if each.key != OWN_WIRING]


def _order(classes: list[bytes], others: list[bytes], board: str = "") -> Order:
    """The first class's lesson counts. Of her `others`, a handheld learns only what was read."""
    handed = [opened(file) for file in classes]
    lesson = lesson_of(handed[0])
    handouts = [*map(handout, handed), *(receipts_only(opened(file)) for file in others)]
    return Order(
        game,
        named(board) if board else None,
        SettingsFile("the lesson", written(for_devices(lesson))),
        replace_settings=True,
        classes=b"".join(handouts),
        puzzles=own_set(lesson),
    )
