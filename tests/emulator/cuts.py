"""Power cuts on the emulated chip: one run's writes to flash, replayed up to each cut."""

import io
import random

from classroom.records.reply import QUESTION, read_reply
from classroom.saves import save_file
from mathmaze_core.saves.finding import Found
from mathmaze_core.saves.log import AREA
from mathmaze_core.saves.sections import SET_BACK, STAMP
from simulator.desktop.playtest import Playtest, keys_for, settings_file
from simulator.hosting import handhelds
from tools.deploy.drive import checksums

from .device import built
from .drive import files_in
from .pico import DRIVE_OFFSET, NVM_SIZE, Pico
from .rigs import RIGS

NVM_OFFSET = DRIVE_OFFSET - NVM_SIZE
SETTINGS = {"language": "en", "class_size": 30, "code": 7, "win": 20, "answer_seconds": 0}
START_MS = 7000
_FILLER = 15  # a tag that the game does not know


def drive_for(board):
    """The game's own drive, with no probe. Its files lie on both sides of the save file."""
    file = save_file.blank(handhelds.named(board).drive_kb)
    extra = {save_file.PATH: file, "settings.toml": settings_file(**SETTINGS)}
    return checksums.added(built(board)) | extra | {"zebra.txt": b"not ours " * 1000}


def a_race_to_go_on_with(board, room):
    """Two pupils' race, and an nvm with that much room left in its log."""
    twin = Playtest(board, "play", flags={"pupils": (7, 12)}, **SETTINGS)
    twin.answer(1)
    twin.until("search")
    used = len(bytes(twin.nvm).rstrip(b"\xff"))
    for size in (600, AREA - used - room - 600 - 4 * 13 - 4, 0):
        twin.machine.store.keep({_FILLER: bytes(size)})
    twin.machine.store.keep({_FILLER: b"kept"})
    return twin, bytes(twin.nvm)


def press(pico, *keys, then=150):
    for key in keys:
        pico.set_key(key, True)
        pico.set_key(key, False, after_ms=40)
        pico.run(40 + then)


def go_on(pico):
    """From the title, and yes, these are the same two pupils."""
    press(pico, "p1", "right", then=1000)
    press(pico, "p1", then=5000)


def win_a_card(pico, twin):
    """With no console to ask, the simulator says what to press."""
    twin.until("search")
    press(pico, "p1", *keys_for(twin.game.solution(), "p1"), "p1")
    twin.answer(1)
    began = twin.board.now
    twin.until("search")
    pico.run(twin.board.now - began + 1500)


def halfway(flash, change, luck):
    """A cut inside an erase or a program, which leaves any of its bits as they were."""
    at, what = change
    wanted = b"\xff" * what if isinstance(what, int) else what
    done = [(old, new, luck.getrandbits(8)) for old, new in zip(flash[at:][: len(wanted)], wanted)]
    mixed = bytes(old & ~mask | new & mask for old, new, mask in done)
    return flash[:at] + mixed + flash[at + len(mixed) :]


def cut_images(flash, changes):
    """The chip in the middle of each of those writes, and after each."""
    luck = random.Random(1)
    for at, what in changes:
        yield halfway(flash, (at, what), luck)
        data = b"\xff" * what if isinstance(what, int) else what
        flash = flash[:at] + data + flash[at + len(data) :]
        yield flash


def opened(flash):
    """The save's sections, and the drive's other files. Raises if fsck.fat finds a fault."""
    files, nvm = files_in(flash[DRIVE_OFFSET:]), flash[NVM_OFFSET:DRIVE_OFFSET]
    file = io.BytesIO(files.pop(save_file.PATH))
    # With no id given, every chip's slots count.
    found = Found(lambda start, end: nvm[start:end], file, b"", memoryview(bytearray(AREA)))
    tags = [tag for tag in found.log.tags() if tag not in (STAMP, SET_BACK)]
    return {tag: found.log.get(tag) for tag in tags}, files


def records_after_a_boot(flash, board, uf2):
    """Powers on with no computer, and then plugs one in to ask the game for its records."""
    with Pico(flash=flash, rig=RIGS[board], uf2=uf2, computer=False, seed=1) as pico:
        pico.run(START_MS)
        return records_of(pico)


def records_of(pico):
    pico.plug_in()
    pico.run(600)
    pico.type(QUESTION.decode())
    return read_reply(pico.run_until("mathmaze end", 3000) + pico.run_until("\n"))
