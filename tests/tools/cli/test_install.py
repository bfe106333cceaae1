"""The wheel, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

from simulator.hosting import handhelds
from tests.running import TOP
from tools.deploy.compiling.compiler import compiled
from tools.deploy.drive.contents import files_for


def test_the_wheel_has_one_top_level_name_and_plays_builds_and_prints(tmp_path):
    source = shutil.copytree(TOP, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "build"))
    hook = f"from setuptools import build_meta; build_meta.build_wheel({str(tmp_path)!r})"
    subprocess.run([sys.executable, "-P", "-c", hook], cwd=source, check=True, capture_output=True)
    shutil.rmtree(source)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.split("/")[0].split("-")[0] for name in wheel.namelist()} == {"mathmaze"}
        wheel.extractall(tmp_path / "site")

    def python(*arguments, script=None):
        env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, "-P", *arguments]
        options = {"cwd": tmp_path, "env": env, "input": script, "text": True}
        return subprocess.run(command, stdout=subprocess.PIPE, check=True, **options).stdout

    assert python("-c", "import mathmaze, boards; print(boards.__file__)").startswith(str(tmp_path))
    play = ["--headless", "--script", "-", "--start", "race", "--language", "bg"]
    assert (
        json.loads(python("-m", "mathmaze", *play, script="wait 9000\nstate"))["phase"] == "search"
    )
    python("-m", "mathmaze", "build", "--board", "pybadge", "--out", "drive")
    for name, data in compiled(files_for(handhelds.named("pybadge"))).items():
        assert (tmp_path / "drive" / name).read_bytes() == data
    python("-m", "mathmaze", "cards", "--language", "uk", "--out", "cards.pdf")
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")
