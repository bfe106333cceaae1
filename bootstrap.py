"""Sets up a virtual environment beside this file, then plays or tests.

python3 bootstrap.py            plays
python3 bootstrap.py test       runs the tests; further arguments go to pytest
python3 bootstrap.py deploy     any other arguments go to the `mathmaze` command
"""

# An older Python must get as far as the line that says so.
from __future__ import annotations

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

TOP = Path(__file__).resolve().parent
VENV = TOP / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Installs the project, unless this very list of dependencies is there already."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Math Maze needs Python 3.11 or newer: get it from python.org.")
    wanted = str(TOP) + (TOP / "pyproject.toml").read_text(encoding="utf-8")
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print("Setting up Math Maze. This takes a minute, once.", file=sys.stderr)
    try:
        import ensurepip  # noqa: F401
    except ImportError:
        sys.exit("This Python cannot make virtual environments: run `apt install python3-venv`.")
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command = [*pip, "--only-binary", ":all:", "--editable", f"{TOP}{extras}"]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode:
        sys.exit(f"{result.stderr}Installing failed. Check the internet connection and try again.")
    stamp.write_text(wanted, encoding="utf-8")


def hand_over(command: list[str], folder: Path | None = None) -> int:
    """Runs a command to its end. Ctrl-C reaches it too, and it may have last words."""
    # Not SIG_IGN, which the command would inherit.
    signal.signal(signal.SIGINT, lambda *_: None)
    early: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: early.append(number))
    with subprocess.Popen(command, cwd=folder) as child:
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        if early:
            child.terminate()
        return child.wait()


def run_module(name: str, arguments: list[str]) -> int:
    """Runs a module of `tests`. Importing mathmaze puts that folder's parent on the path."""
    install("[test]")
    start = (
        f"import mathmaze, runpy; runpy.run_module({name!r}, run_name='__main__', alter_sys=True)"
    )
    return hand_over([str(PYTHON), "-P", "-c", start, *arguments])


def main(arguments: list[str]) -> int:
    # -P keeps code.py from hiding the standard library's `code`.
    python = [str(PYTHON), "-P", "-m"]
    if arguments[:1] == ["test"]:
        install("[test]")
        # Each worker gets a run of neighbours, which share a browser or a build.
        spread = ["-n", "auto", "--dist", "worksteal"]
        return hand_over([*python, "pytest", *spread, *arguments[1:]], TOP)
    install("")
    return hand_over([*python, "mathmaze", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
