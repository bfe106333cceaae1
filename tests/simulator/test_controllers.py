import array

import pygame
import pytest

from mathmaze.sim.keyboard import Keyboard
from mathmaze.sim.speaker import Speaker
from mathmaze_ui.board import KEY_NAMES


@pytest.fixture(autouse=True)
def _no_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.quit()


def edges(keyboard, kind, **fields):
    found = keyboard.edges(pygame.Event(kind, **fields))
    return [KEY_NAMES[key] + "-+"[pressed] for key, pressed in found]


@pytest.mark.parametrize(
    ("pads", "pad", "button", "edge"),
    [
        ([7], 7, pygame.CONTROLLER_BUTTON_LEFTSHOULDER, "p1+"),
        ([7], 7, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, "p2+"),
        ([7, 8, 9], 9, pygame.CONTROLLER_BUTTON_A, "p3+"),
        ([7, 8], 7, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, "p1+"),
        ([7, 8], 8, pygame.CONTROLLER_BUTTON_DPAD_LEFT, "left+"),
        ([7, 8], 8, pygame.CONTROLLER_BUTTON_START, "menu+"),
    ],
)
def test_a_controllers_buttons(pads, pad, button, edge):
    keyboard = Keyboard()
    keyboard.pads = pads
    assert edges(keyboard, pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button) == [edge]


def test_a_controllers_stick():
    keyboard, seen = Keyboard(), []
    for value in (5000, 25000, 15000, 25000, -25000, 0):
        axis = pygame.CONTROLLER_AXIS_LEFTY
        seen += edges(keyboard, pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
    assert seen == ["down+", "down-", "up+", "up-"]


def test_a_tone_has_its_pitch():
    speaker = Speaker()
    speaker.tone(440)
    assert pygame.mixer.get_busy()
    samples = array.array("h", speaker._notes[440].get_raw())
    assert sum(a <= 0 < b for a, b in zip(samples, samples[1:], strict=False)) == 220


def test_without_a_sound_card_the_game_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    Speaker().tone(440)
    assert not pygame.mixer.get_init()
