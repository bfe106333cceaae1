"""The wheel, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

from simulator.hosting import handhelds
from tests.running import TOP
from tools.cli.main import COMMANDS
from tools.deploy.compiling.compiler import compiled
from tools.deploy.drive.contents import files_for

# A wheel needs none of these.
LEFT_OUT = shutil.ignore_patterns(".*", "build", "node_modules", "__pycache__", "docs", "tests")


def test_the_wheel_has_one_top_level_name_and_all_that_the_commands_need(tmp_path):
    source = shutil.copytree(TOP, tmp_path / "source", ignore=LEFT_OUT)
    rooms = [path.parent for path in source.glob("*/__init__.py")] + [source / "lib"]
    wanted = [path for room in rooms for path in room.rglob("*.*") if path.is_file()]
    wanted += [source / "code.py", *source.glob("package*.json")]
    names = {f"mathmaze/rooms/{path.relative_to(source).as_posix()}" for path in wanted}
    hook = f"from setuptools import build_meta; build_meta.build_wheel({str(tmp_path)!r})"
    subprocess.run([sys.executable, "-P", "-c", hook], cwd=source, check=True, capture_output=True)
    shutil.rmtree(source)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.split("/")[0].split("-")[0] for name in wheel.namelist()} == {"mathmaze"}
        assert {name for name in names - {*wheel.namelist()} if "launcher" not in name} == set()
        wheel.extractall(tmp_path / "site")

    def python(*arguments, script=None):
        env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, "-P", *arguments]
        options = {"cwd": tmp_path, "env": env, "input": script, "text": True}
        return subprocess.run(command, stdout=subprocess.PIPE, check=True, **options).stdout

    assert python("-c", "import mathmaze, boards; print(boards.__file__)").startswith(str(tmp_path))
    for name in COMMANDS:
        assert python("-m", "mathmaze", name, "--help").startswith(f"usage: mathmaze {name}")
    play = ["--headless", "--script", "-", "--start", "race", "--language", "bg"]
    assert (
        json.loads(python("-m", "mathmaze", *play, script="wait 9000\nstate"))["phase"] == "search"
    )
    python("-m", "mathmaze", "build", "--board", "pybadge", "--out", "drive")
    for name, data in compiled(files_for(handhelds.named("pybadge"))).items():
        assert (tmp_path / "drive" / name).read_bytes() == data
    python("-m", "mathmaze", "cards", "--language", "uk", "--out", "cards.pdf")
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")
