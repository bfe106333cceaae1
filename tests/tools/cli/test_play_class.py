"""`play --class`."""

import pytest

from classroom.classes import class_file
from tests.classroom.devices import a_class
from tests.running import headless, mathmaze


@pytest.fixture
def flags(tmp_path):
    for title, size in (("2a", 3), ("2b", 5)):
        class_file.save(tmp_path / f"{title}.json", a_class(title, size))
    return ["--class", tmp_path / "2a.json", "--class", tmp_path / "2b.json"]


def test_the_register_has_the_class_that_is_picked(flags):
    script = "press left\nstate\npress p1\npress left\nstate\npress p1\nstate\n"
    states = headless(script, "--start", "practice", *flags)
    assert [state["choice"] for state in states] == ["class-2", 5, None]
    assert states[-1]["pupils"] == [5]


def test_a_pupil_who_is_in_no_class_is_refused(flags):
    result = mathmaze("play", "--headless", "--script", "-", "--pupils", "4", *flags[:2], script="")
    assert result.returncode == 2 and "no pupil 4" in result.stderr
