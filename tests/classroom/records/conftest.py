import json
import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from classroom.records.simulated import SimulatedHandheld
from tools.cli.main import main


@pytest.fixture(autouse=True)
def _nothing_of_the_users(tmp_path, monkeypatch):
    """No test may reach the real data folder, or a port that it did not make."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "data" / name)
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
        rows = json.loads(out) if "--json" in arguments and out and command == "report" else []
        pupils = {row["pupil"]: row for row in rows}
        answers = {number: row["answers"] for number, row in pupils.items()}
        return SimpleNamespace(out=out, err=err, pupils=pupils, answers=answers)

    return run


@pytest.fixture
def handheld():
    """Makes handhelds that are switched on, each with the right answers of some pupils."""
    chance = random.Random(1)

    def make(answers=None, **of_class):
        made = SimulatedHandheld(chance, **of_class)
        made.switch_on()
        for pupil, count in (answers or {}).items():
            made.count(pupil, 2, [(0, 1)] * count)
        return made

    return make


@pytest.fixture
def saved():
    def save(handheld, name="records.txt", encoding="utf-8"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(handheld.text().encode(encoding))
        return name

    return save
