"""The rows of the teacher's desk, in Chromium, with 40 pupils and 200 dates stored on it.

Each is the median of three loads from a file. Python is ready when a class can be changed, and
the bare Pyodide is npm's own, served by this computer. The report runs from the click to its
frame's load, once the desk is idle.
"""

import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from classroom.classes import class_file
from tools.deploy.desk.assembly import desk
from tools.deploy.page import npm
from tools.deploy.page.assembly import page

from ..classroom.desk.serving import served
from ..classroom.desk.teacher import Teacher
from ..running import COMMAND
from ..simulator.browser import browser
from .report import lessons

_RUNS = 3
_DATES = 200
_MARK = "(name) => performance.getEntriesByName(name)[0]?.startTime"
_BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
performance.mark("python");
</script>"""
_OPEN_REPORT = """() => new Promise((done) => {
  const began = performance.now();
  document.addEventListener("load", () => done(performance.now() - began), { capture: true });
  location.hash = "report";
})"""


def _marked(tab, name):
    return tab.wait_for_function(_MARK, arg=name, polling=250, timeout=0).json_value() / 1000


def _bare_seconds(chromium, address):
    with chromium.new_context() as context:
        tab = context.new_page()
        tab.goto(address)
        return _marked(tab, "python")


def _command_seconds(folder):
    began = time.perf_counter()
    flags = ["--class", "class.json", "--out", "report.html"]
    subprocess.run([*COMMAND, "report", *flags], cwd=folder, capture_output=True, check=True)
    return time.perf_counter() - began


def figures():
    """Megabytes, seconds to her classes, and Python's start and the report as ratios."""
    klass = lessons(_DATES)[0]
    klass.title, runs = "A year", []
    with tempfile.TemporaryDirectory() as name, browser.chromium() as chromium:
        folder = Path(name)
        (folder / "desk.html").write_bytes(made := desk(page()))
        (folder / "class.json").write_bytes(class_file.packed(klass))
        shutil.copytree(npm.package("pyodide"), folder / "bare")
        (folder / "bare" / "index.html").write_text(_BARE)
        teacher = Teacher(chromium.new_context(locale="en"), (folder / "desk.html").as_uri())
        teacher.sees("Welcome")
        teacher.open(klass)
        for _ in range(_RUNS):
            teacher.page.goto("about:blank")
            with served(folder / "bare") as address:
                bare = _bare_seconds(chromium, address)
            teacher.page.goto(teacher.url)
            shown, python, _ = (_marked(teacher.page, at) for at in ("classes", "python", "loaded"))
            report = teacher.page.evaluate(_OPEN_REPORT) / 1000
            runs.append((shown, python / bare, report / _command_seconds(folder)))
    return len(made) / 1e6, *map(statistics.median, zip(*runs))
