import importlib
import sys
from types import SimpleNamespace

import pytest

from boards.known import KNOWN, name_for
from classroom.files.places import DEVICE
from mathmaze_ui.board import KEY_NAMES, LOST_EVENTS, KeyEvent
from simulator.hosting import handhelds
from tools.deploy.compiling.imports import imports
from tools.deploy.drive.contents import files_for
from tools.deploy.drive.form import Form
from tools.deploy.planner import space

from .conftest import definition

EVERY = [(name, board_id) for name, ids in KNOWN.items() for board_id in ids]
SWITCHES = "SW_UP SW_DOWN SW_LEFT SW_RIGHT SW_Y SW_A SW_X SW_B"
WAVESHARE = "GP2 GP18 GP16 GP20 GP15 GP21 GP17 GP19 GP3"
# What is wired to up, down, left, right, p1 to p4 and menu: a pin, or a shift register's bit.
WIRED = {
    "pybadge": "6 5 7 4 3 1 2 0",
    "pygamer": "- - - - 3 1 2 0",
    "picosystem": SWITCHES,
    "picopad": SWITCHES,
    "pico_lcd": WAVESHARE,
    "pico2_lcd": WAVESHARE,
    "pico_diy": "GP2 GP3 GP4 GP5 GP14 GP16 GP15 GP17 GP6",
}


def key_from(board, fakes, wire):
    number = int(wire) if wire.isdigit() else fakes.keypad.Keys.call_args.args[0].index(wire)
    fakes.queue.append((number, True, 1234))
    event = KeyEvent()
    assert board.read_key(event) and (event.pressed, event.time) == (True, 1234)
    assert not board.read_key(event)
    return KEY_NAMES[event.key]


@pytest.mark.parametrize(("name", "board_id"), EVERY)
def test_a_board_sets_up_on_its_real_pins_with_each_key_in_its_place(plug_in, name, board_id):
    board, fakes = plug_in(board_id, name)
    for key, wire in zip(KEY_NAMES, WIRED[name].split(), strict=False):
        assert wire == "-" or key_from(board, fakes, wire) == key
    assert board.seats == handhelds.named(name).seats
    assert fakes.release_displays.called != hasattr(fakes.board, "DISPLAY")
    assert board.nvm_appends == (name not in ("pybadge", "pygamer"))


@pytest.mark.parametrize(
    ("name", "pin"), [("picosystem", "AUDIO"), ("picopad", "AUDIO"), ("pico_diy", "GP18")]
)
def test_a_buzzer_sounds_at_its_pitch_and_stops(plug_in, name, pin):
    board, fakes = plug_in(KNOWN[name][0], name)
    assert fakes.pwmio.PWMOut.call_args.args == (pin,)
    pwm = fakes.pwmio.PWMOut.return_value
    board.tone(523)
    assert (pwm.frequency, pwm.duty_cycle) == (523, 0x8000)
    board.tone(0)
    assert pwm.duty_cycle == 0


@pytest.mark.parametrize("name", ["pybadge", "pygamer"])
def test_a_dac_sounds_at_its_pitch_and_five_neopixels_light(plug_in, name):
    board, fakes = plug_in(name)
    board.tone(523)
    fakes.audioio.AudioOut.assert_called_once_with("SPEAKER")
    (wave,) = fakes.audioio.AudioOut.return_value.play.call_args.args
    assert wave.sample_rate == 523 * len(fakes.audiocore.RawSample.call_args.args[0])
    board.light(0x40B8FF)
    green_red_blue = bytes([0xB, 0x4, 0xF])
    written = fakes.neopixel_write.neopixel_write.call_args.args
    assert written == (fakes.pins["NEOPIXEL"], green_red_blue * 5)


def test_the_picopads_led_is_on_when_its_pin_is_low(plug_in):
    board, fakes = plug_in("pajenicko_picopad")
    board.light(0x40B8FF)
    assert fakes.pins["GP22"].value is False
    board.light(0)
    assert fakes.pins["GP22"].value is True


@pytest.mark.parametrize("name", ["pico_lcd", "pico2_lcd"])
def test_a_board_with_no_sound_or_light_touches_no_pin_for_them(plug_in, name):
    board, fakes = plug_in(KNOWN[name][0])
    board.tone(523)
    board.light(0x40B8FF)
    assert not fakes.pins and not fakes.pwmio.PWMOut.called


@pytest.mark.parametrize(("line", "mode"), [(b"", (0, 0)), (b"MATHMAZE_PIN_CS = none", (1, 1))])
def test_a_screen_with_no_cs_pin_is_driven_in_spi_mode_3(plug_in, line, mode):
    bus = plug_in("raspberry_pi_pico", "pico_diy", line)[1].fourwire.FourWire.call_args.kwargs
    assert (bus["polarity"], bus["phase"]) == mode


@pytest.mark.parametrize(("name", "board_id"), EVERY)
def test_a_drive_imports_only_what_its_board_has(name, board_id):
    files = files_for(handhelds.named(name))
    own = {path.removeprefix("lib/").split("/")[0] for path in files}
    # The definitions list neither of these, which every CircuitPython has.
    firmware = definition(board_id)[1] | {"gc", "micropython"}
    for path, data in files.items():
        if path.endswith(".py"):
            package = path.removeprefix("lib/").rpartition("/")[0].replace("/", ".")
            needed = {module.partition(".")[0] for module in imports(data.decode(), package)}
            assert needed <= own | firmware, path


@pytest.mark.parametrize("as_source", [False, True], ids=["compiled", "source"])
def test_the_game_fits_the_smallest_drive_with_room_for_an_update(as_source):
    picopad = handhelds.named("picopad")
    sizes = {path: len(data) for path, data in Form(as_source).drive(picopad)[0].items()}
    sizes["the list and its draft, the settings and boot_out.txt"] = 32 * 1024
    assert picopad.drive_kb == min(board.drive_kb for board in handhelds.every())
    assert space.clusters(sizes, 512) <= space.capacity(picopad.drive_kb)


@pytest.mark.parametrize("name", KNOWN)
def test_a_board_file_is_small(name):
    assert len((DEVICE / "boards" / f"{name}.py").read_text().splitlines()) < 40


def test_a_board_is_found_by_its_id_alone(plug_in):
    assert plug_in("raspberry_pi_pico")[0].seats == handhelds.named("pico_lcd").seats


def test_an_unknown_board_says_which_are_known_and_how_to_add_one():
    with pytest.raises(Exception, match=r"meowbit_v121.*picopad.*pybadge.*docs/new-board\.md"):
        name_for("meowbit_v121")
    with pytest.raises(Exception, match="built for pybadge, but the board is pygamer"):
        name_for("pygamer", "pybadge")


def test_the_stick_has_hysteresis_and_holds_one_direction(plug_in):
    board, fakes = plug_in("pygamer")
    edges, event = [], KeyEvent()
    leans = [(0, 0), (-16, 0), (-18, 0), (-15, 0), (-18, -17), (-10, 0), (-8, 0), (0, 25), (0, -25)]
    for x, y in [*leans, (30, 20), (1.5, -0.5)]:
        fakes.pins["JOYSTICK_X"].value = 33500 + 1000 * x
        fakes.pins["JOYSTICK_Y"].value = 33500 + 1000 * y
        while board.read_key(event):
            edges.append(KEY_NAMES[event.key] + "-+"[event.pressed])
    assert edges == ["left+", "left-", "down+", "down-", "up+", "up-", "right+", "right-"]


def test_an_overflow_is_reported_once_after_what_was_queued(plug_in):
    board, fakes = plug_in("pybadge")
    fakes.queue.append((3, True, 0))
    fakes.queue.overflowed = True
    event = KeyEvent()
    assert [board.read_key(event) and event.key for _ in range(3)] == [4, LOST_EVENTS, False]


def test_the_amplifier_is_on_only_while_it_sounds(plug_in):
    board, fakes = plug_in("pybadge")
    enable = fakes.pins["SPEAKER_ENABLE"]
    enable.switch_to_output.assert_called_once_with(False)
    board.tone(440)
    assert enable.value is True
    board.tone(0)
    assert enable.value is False


def test_each_player_has_their_own_colour_on_a_three_pin_led(plug_in):
    from mathmaze_ui.colours import LOOKS

    board, fakes = plug_in("pimoroni_picosystem")
    shown = set()
    for rgb in (*LOOKS[:4], 0):
        board.light(rgb)
        shown.add(tuple(fakes.pins[pin].value for pin in ("LED_R", "LED_G", "LED_B")))
    assert len(shown) == 5


def test_the_diy_handheld_takes_its_wiring_from_the_settings(plug_in):
    wiring = b'MATHMAZE_PIN_P1 = "GP20"\nMATHMAZE_PIN_P3 = none\nMATHMAZE_SCREEN = "st7789"'
    board, fakes = plug_in("raspberry_pi_pico2", "pico_diy", wiring)
    assert key_from(board, fakes, "GP20") == "p1"
    assert board.seats == ((0,), (1,))
    assert fakes.busdisplay.BusDisplay.call_args.kwargs["width"] == 240


@pytest.mark.parametrize(
    ("line", "said"),
    [(b"MATHMAZE_PIN_P1 = gp2", "MATHMAZE_PIN_UP"), (b"MATHMAZE_PIN_DC = none", "DC needs a pin")],
)
def test_impossible_wiring_is_named(plug_in, line, said):
    with pytest.raises(Exception, match=said):
        plug_in("raspberry_pi_pico", "pico_diy", line)


@pytest.mark.parametrize(
    ("files", "read"),
    [
        ({"settings.toml": b"1", "settings.toml.txt": b"2"}, b"1"),
        ({"settings.toml": b"", "settings.toml.txt": b"2"}, b"2"),
        ({"settings.toml.txt": b"2"}, b"2"),
        ({}, None),
    ],
)
def test_notepads_name_is_read_while_the_right_one_says_nothing(plug_in, tmp_path, files, read):
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    plug_in("pybadge")
    del sys.modules["boards.handheld"]
    handheld = importlib.import_module("boards.handheld")
    handheld.os = SimpleNamespace(stat=lambda name: (tmp_path / name[1:]).stat())
    handheld.open = lambda name, _: (tmp_path / name[1:]).read_bytes()
    assert handheld.open_settings() == read
