"""The recipe in docs/journey.md, followed on a copy of the project."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.assets.stages import maker
from tools.assets.stages.syllabus import MAZES

ROOT = Path(__file__).parents[3]
ROOMS = ("boards", "classroom", "lib", "mathmaze_core", "simulator", "tools")
PLAYED = """
import json
from simulator.desktop.playtest import Playtest

play = Playtest(start="play", flags={"mode": "journey", "stage": 61}, language="en")
for _ in range(3):
    play.answer(1)
play.until("cheer")
play.until("map")
play.wait(1000)
print(json.dumps(play.state()))
"""


def test_a_61st_stage_is_one_row(tmp_path):
    def run(code):
        paths = [str(tmp_path), str(tmp_path / "lib")]
        command = [sys.executable, "-P", "-c", f"import sys; sys.path += {paths}\n{code}"]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout

    for room in ROOMS:
        ignored = shutil.ignore_patterns("__pycache__", "node_modules")
        shutil.copytree(ROOT / room, tmp_path / room, ignore=ignored)
    row = re.search(r"Stage\(\d.*", (ROOT / "docs/journey.md").read_text("utf-8"))[0]
    syllabus = tmp_path / "tools/assets/stages/syllabus.py"
    syllabus.write_text(syllabus.read_text("utf-8").removesuffix(")\n") + row + ")\n", "utf-8")
    run("import tools.assets.stages.__main__")
    state = json.loads(run(PLAYED))
    assert (state["phase"], state["stage"], state["stars"]) == ("map", 61, [0] * 60 + [3])


@pytest.mark.parametrize(
    "change, words",
    [
        ({"work": 5}, "work must be"),
        ({"length": 6}, "length must be 2 to 5"),
        ({"numbers": range(200)}, "cards must be"),
        ({"twists": "doors"}, "twists may be"),
        ({"twists": "key", "numbers": range(1, 20)}, "no key fits"),
    ],
)
def test_a_row_that_makes_no_stage_is_named(monkeypatch, change, words):
    monkeypatch.setattr(maker, "MAZES", [MAZES[0]._replace(**change)])
    with pytest.raises(maker.SyllabusError, match=f"Stage 15: .*{words}"):
        maker.make()
