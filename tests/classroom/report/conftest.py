import json
import random
from types import SimpleNamespace

import pytest

from classroom.classes import class_file
from tools.cli.main import main

from .classroom import Handheld


@pytest.fixture(autouse=True)
def _nothing_of_the_users(tmp_path, monkeypatch):
    """No test may reach the real data folder, or a port that it did not make."""
    monkeypatch.setattr(class_file, "user_data_path", lambda name, **_: tmp_path / "data" / name)
    monkeypatch.setenv("MATHMAZE_PORTS", "")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def report(capsys):
    """Runs the command. With --json, `pupils` has its rows by number."""

    def run(*arguments, status=0, command="report"):
        capsys.readouterr()
        ended = main([command, *map(str, arguments)])
        out, err = capsys.readouterr()
        assert ended == status, err
        rows = json.loads(out) if "--json" in arguments and out else []
        return SimpleNamespace(out=out, err=err, pupils={row["pupil"]: row for row in rows})

    return run


@pytest.fixture
def handheld():
    """Makes handhelds that are switched on, each with the right answers of some pupils."""
    chance = random.Random(1)

    def make(answers=None, level=2):
        made = Handheld(chance)
        made.switch_on()
        for pupil, count in (answers or {}).items():
            made.count(pupil, level, [(0, 1)] * count)
        return made

    return make
