"""The save file on unmodified CircuitPython: cuts with no computer, and a computer's coming.

A PyBadge's way of saving runs here on the RP2040's flash. Its own is modelled in tests/soak.
"""

from functools import cache
from itertools import pairwise

import pytest

from classroom.saves import save_file

from .cuts import (
    NVM_OFFSET,
    START_MS,
    a_race_to_go_on_with,
    cut_images,
    drive_for,
    go_on,
    opened,
    press,
    records_after_a_boot,
    win_a_card,
)
from .install import firmwares
from .pico import DRIVE_OFFSET, Pico, unavailable
from .rigs import RIGS

pytestmark = [
    pytest.mark.skipif(bool(unavailable()), reason=unavailable() or ""),
    pytest.mark.timeout(1800),
]
each_firmware = pytest.mark.parametrize("uf2", firmwares(), ids=lambda path: path.stem)


@cache
def verdicts(board, uf2):
    """For each: the chip before it, its writes, and the chip after it. The last one compacts."""
    twin, nvm = a_race_to_go_on_with(board, room=250)
    with Pico(drive_for(board), nvm=nvm, rig=RIGS[board], uf2=uf2, computer=False, seed=1) as pico:
        pico.run(START_MS)
        go_on(pico)
        marks = [(pico.flash(), len(pico.flash_writes()))]
        while len(marks) < 3 or not (RIGS[board].samd or _erased_nvm(pico)):
            assert len(marks) < 8
            win_a_card(pico, twin)
            marks.append((pico.flash(), len(pico.flash_writes())))
        changes = pico.flash_changes()
    return [(old, changes[start:end], new) for (old, start), (new, end) in pairwise(marks)]


def _erased_nvm(pico):
    return any(write[1:3] == ("erase", NVM_OFFSET) for write in pico.flash_writes())


def images_of_cuts(board, uf2):
    """Checks each cut's image, and pairs it with the whole one that it must be as good as."""
    found = []
    for before, changes, after in (verdicts(board, uf2)[0], verdicts(board, uf2)[-1]):
        (old, files), (new, _) = opened(before), opened(after)
        assert changes and old != new
        for image in cut_images(before, changes):
            sections, files_now = opened(image)
            assert files_now == files and sections in (old, new)
            found.append((image, before if sections == old else after))
        assert image == after
    return found


@each_firmware
@pytest.mark.parametrize("board", ["pico_lcd", "pybadge"])
def test_the_game_boots_with_its_records_after_a_cut_at_any_erase_or_program(board, uf2):
    boot = cache(lambda image: records_after_a_boot(image, board, uf2))
    cuts = images_of_cuts(board, uf2)
    assert [boot(image) for image, _ in cuts] == [boot(whole) for _, whole in cuts]
    assert boot(cuts[0][1]) != boot(cuts[-1][1])


@each_firmware
def test_no_cut_harms_the_drive_and_the_game_boots_with_nvm_wiped(uf2):
    cuts = images_of_cuts("pico_lcd", uf2)
    image, whole = next(cut for cut in cuts if set(cut[0][NVM_OFFSET:DRIVE_OFFSET]) == {0xFF})
    assert records_after_a_boot(image, "pico_lcd", uf2) == records_after_a_boot(
        whole, "pico_lcd", uf2
    )


@each_firmware
def test_powered_by_a_computer_it_copies_the_save_and_then_leaves_the_drive_to_it(uf2):
    played = verdicts("pico_lcd", uf2)[0][2]
    with Pico(flash=played, uf2=uf2, seed=1) as pico:
        pico.run(START_MS)
        flash, writes = pico.flash(), len(pico.flash_writes())
        assert opened(flash[:NVM_OFFSET] + b"\xff" * 4096 + flash[DRIVE_OFFSET:]) == opened(played)
        pico.host_write()
        pico.run_until("soft reboot")
        pico.run(START_MS)
        go_on(pico)
        press(pico, "p1", "up", "up", "up", "p1", then=500)
        assert opened(pico.flash())[0] != opened(played)[0]
        erased = [at for _, kind, at, _ in pico.flash_writes()[writes:] if kind == "erase"]
        assert len(erased) == 1 and "Traceback" not in pico.console  # the computer's own


@each_firmware
def test_with_no_save_file_it_says_so_and_saves_in_nvm(uf2):
    drive = drive_for("pico_lcd")
    del drive[save_file.PATH]
    twin, nvm = a_race_to_go_on_with("pico_lcd", room=20)
    with Pico(drive, nvm=nvm, uf2=uf2, seed=1) as pico:
        pico.run(START_MS)
        go_on(pico)
        win_a_card(pico, twin)
        assert "mathmaze.sav is missing" in pico.console and _erased_nvm(pico)


@each_firmware
def test_a_program_that_writes_to_the_console_and_closes_it_freezes_nothing(uf2):
    with Pico(drive_for("pico_lcd"), uf2=uf2, seed=1) as pico:
        pico.run(2800)
        pico.type("AT\r")
        pico.run(20)
        pico.set_port(False)
        pico.run(START_MS)
        pico.paints()
        press(pico, "right")
        assert any(paint.changed_pixels for paint in pico.paints())
