import subprocess
import sys

from classroom.saves.state_folder import sections_in
from simulator.desktop.nvm import FileNvm
from simulator.desktop.playtest import Playtest

PLAY = ("play", "--headless", "--script", "-", "--start", "race")


def test_a_second_simulator_is_refused_and_may_come_when_the_first_is_killed(tmp_path):
    command = [sys.executable, "-P", "-u", "-m", "mathmaze", *PLAY, "--state", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdin.write(b"wait 100\nstate\n")
        first.stdin.flush()
        assert b"phase" in first.stdout.readline()
        saved = sections_in(tmp_path)
        second = subprocess.run(command, input=b"wait 100\n", capture_output=True, check=False)
        assert second.returncode == 2 and b"already using" in second.stderr
        assert saved and sections_in(tmp_path) == saved
        first.kill()
    assert subprocess.run(command, input=b"wait 100\n", check=False).returncode == 0


def test_the_save_file_beside_nvm_bin_outlives_its_loss(tmp_path):
    store = Playtest(nvm=FileNvm(tmp_path)).machine.store
    for letter in b"ab":
        store.keep({15: bytes([letter]) * 2500})
    (tmp_path / "nvm.bin").write_bytes(b"\xff" * 4096)
    assert sections_in(tmp_path)[15] == b"b" * 2500
    assert Playtest(nvm=FileNvm(tmp_path)).machine.store.get(15) == b"b" * 2500
