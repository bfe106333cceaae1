import ast
import os
import runpy
import signal
import subprocess
import sys

import pytest

from tests.running import TOP

SLOW_TO_STOP = """
import signal, sys, time
signal.signal(signal.SIGTERM, signal.default_int_handler)
try:
    print("working", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.5)
    print("half written")
    sys.exit(130)
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot signal one process group from here")
@pytest.mark.parametrize("ctrl_c", [True, False])
def test_a_command_that_is_stopped_has_its_last_words_and_its_status(ctrl_c):
    code = (
        "import runpy, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"run = runpy.run_path({str(TOP / 'bootstrap.py')!r})['hand_over'];"
        f"sys.exit(run([sys.executable, '-P', '-c', {SLOW_TO_STOP!r}]))"
    )
    options = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-P", "-c", code], **options) as bootstrap:
        assert bootstrap.stdout.readline() == "working\n"
        if ctrl_c:
            os.killpg(bootstrap.pid, signal.SIGINT)
        else:
            bootstrap.terminate()
        assert (bootstrap.stdout.read(), bootstrap.wait()) == ("half written\n", 130)


def test_an_old_python_is_told_so_and_gets_no_traceback(monkeypatch):
    ast.parse((TOP / "bootstrap.py").read_text(encoding="utf-8"), feature_version=(3, 7))
    names = runpy.run_path(str(TOP / "bootstrap.py"))
    # Python 3.9 cannot work out `Path | None`.
    assert all(isinstance(kind, str) for kind in names["hand_over"].__annotations__.values())
    with monkeypatch.context() as old, pytest.raises(SystemExit, match="3.11 or newer"):
        old.setattr(sys, "version_info", (3, 9, 6))
        names["main"](["boards"])
