"""The built game on unmodified CircuitPython, in 120 KB of heap."""

import pytest

from simulator.desktop.playtest import Playtest, keys_for, settings_file, slip

from ..benchmarks.emulated import ON_DEVICE
from .device import HEAP, RACE_HEAP, Device, built
from .flows import close_races
from .pico import Pico, unavailable
from .rigs import WAVESHARE
from .visits import a_race, everything

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")


def settled_picture(device):
    # A screen's phase is set before its second picture is painted.
    device.run_until_still(quiet_ms=200)
    return device.screen()


def same_picture(device, twin):
    # The simulator stretches RGB565 to the full range, and the emulator only shifts it.
    top_bits = [value & 0xF8 for value in range(256)] * 3
    return device.screen().point(top_bits) == twin.board.picture().point(top_bits)


@pytest.mark.parametrize(("language", "level"), [("en", 2), ("bg", 5)])
def test_a_whole_game_has_the_simulators_deals_and_pictures(language, level):
    settings = {
        "language": language,
        "level": level,
        "code": 7,
        "reshuffle": 2,
        "answer_seconds": 0,
    }
    twin = Playtest("pico_lcd", **settings)
    with Device(**settings) as device:
        device.until("title")
        assert same_picture(device, twin)
        for both in (device, twin):
            both.choose("race")
        for button, right in [("p1", False), ("p2", False)] + [("p1", True)] * 5:
            device.until("search")
            twin.until("search")
            device.run(100)
            twin.wait(100)
            assert device.game("dealer.grid") == twin.game.dealer.grid
            assert same_picture(device, twin)
            path = twin.game.solution() if right else slip(twin.game.solution())
            for both in (device, twin):
                both.press(button, *keys_for(path, button))
            assert same_picture(device, twin)
            for both in (device, twin):
                both.press(button)
        device.run(8000)
        twin.wait(8000)
        assert device.game("winners()") == [0] and same_picture(device, twin)


def test_the_drive_as_it_is_built_shows_the_first_screen():
    with Pico(built()) as pico:
        pico.run(6000)
        assert same_picture(pico, Playtest("pico_lcd"))


def test_a_race_plays_in_100_kb():
    assert "Traceback" not in a_race(RACE_HEAP, pupils=False)


@pytest.mark.timeout(1800)
def test_the_long_visit_plays_in_the_budgeted_heap():
    assert "Traceback" not in everything(HEAP, laps=1)


@pytest.mark.timeout(1800)
def test_the_long_visit_plays_twice_over():
    assert "Traceback" not in everything(HEAP)


@pytest.mark.timeout(1800)
def test_free_heap_after_200_rounds_is_what_it_was_after_10():
    free = []
    with Device("play", code=7) as device:
        for rounds in (10, 190):
            for _ in range(rounds):
                device.answer(1)
                # No setting makes a game long enough, so the card is taken back.
                device.game("scores.insert(0, 0)")
                device.game("scores.pop(1)")
            device.until("search")
            free.append(device.ask("free()"))
        assert device.game("round") == 201
    # A round's own numbers and letters differ by a few objects; a leak of one would be 3,040 bytes.
    assert free[1] > free[0] - 400


def test_the_solver_allocates_next_to_nothing():
    with Device(heap=0, files=ON_DEVICE, language="en") as device:
        assert device.ask('load("on_device").solver(4)')[2] < 2048


def test_nothing_is_allocated_while_players_search():
    with Device("play", code=7) as device:
        device.until("search")
        assert device.ask('load("meter").idle_bytes(app, 50000)') == 0
        assert device.game("lit") == 1


def test_presses_2_ms_apart_are_ordered_rightly():
    with Device("play", answer_seconds=0) as device:
        assert close_races(device, 2, 18) == 18


def test_a_power_cut_a_notepad_file_and_a_computer_on_the_cable():
    notepad = "mathmaze_level = \u201c3\u201d\r\nMATHMAZE_LANGUAGE = BG # x".encode("utf-16")
    with Device("play", files={"settings.toml": notepad}) as device:
        device.answer(2)
        device.answer(1, right=False)
        device.until("search")
        device.host_write()
        device.run(3000)
        assert device.phase == "search" and device.game("dealer.level") == 3
        picture, nvm = device.screen(), device.nvm()
        assert [w for w in device.flash_writes() if w[1:3] == ("erase", 0xFF000)] == []
    with Device(nvm=nvm, files={"settings.toml": notepad}, seed=2) as device:
        device.until("title")
        device.press("p1")
        device.until("search")
        assert settled_picture(device) == picture


def test_each_power_on_takes_a_fresh_code():
    codes = set()
    for seed in (1, 2):
        with Device("play", seed=seed) as device:
            codes.add(device.game("code"))
    assert len(codes) == 2


def test_running_out_of_heap_is_reported_and_the_game_comes_back():
    with Device("play", code=7) as device:
        device.answer(2)
        device.until("search")
        picture = settled_picture(device)
        device.ask('load("meter").fill_heap_on_a_call(app)')
        device.press("p1")
        device.run(9000)
        assert "MemoryError" in device.console and "Code done" not in device.console
        assert device.screen() == picture


def test_the_diy_handheld_on_waveshares_pins():
    from boards.pico_lcd import KEYS

    wiring = {f"pin_{key}": pin for key, pin in KEYS.items()}
    file = settings_file(screen="st7789", screen_flip=1, pin_speaker="GP0", language="en", **wiring)
    with Device("play", board="pico_diy", rig=WAVESHARE, files={"settings.toml": file}) as device:
        device.until("search")
        device.run(500)
        assert device.pwm(0)[1] == 0
        device.press("p2", ms=20, then=0)
        assert device.pwm(0) == pytest.approx((784, 0.5), rel=0.01)
        assert device.game("answering") == 1
