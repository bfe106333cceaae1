import array

import pygame
import pytest

from simulator.desktop.speaker import Speaker


@pytest.fixture(autouse=True)
def _no_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.quit()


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
