"""A closed pipe, a full disk, a bad --out or a kill never passes for success, or costs a file."""

import io
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from classroom.classes import class_file
from classroom.classes.school_class import SchoolClass
from classroom.files import files
from simulator.desktop.nvm import FileNvm
from tests.running import COMMAND
from tests.tools.deploy.test_flash import firmware
from tools.cli.main import main

GRID = "3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1"
WRONG = ["check", GRID, "--target", "7", "--card", "any", "--path", "R+ R-"]
needs_dev_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


def unread(*arguments, script=None):
    """The status of a command whose output and errors go to a pipe that nobody reads."""
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.run(command, input=script, stdout=pipe, stderr=pipe).returncode


def test_a_closed_pipe_costs_no_worksheet(tmp_path):
    assert unread("worksheet", "--code", 7, "--games", 2, "--out", tmp_path / "a.pdf") == 0
    assert len(PdfReader(tmp_path / "a.pdf").pages) >= 5


def test_a_closed_pipe_costs_no_screenshot(tmp_path):
    script = f"state\nstate\nshot {tmp_path / 'a.png'}".encode()
    assert unread("--headless", "--script", "-", script=script) == 0
    assert (tmp_path / "a.png").exists()


def test_an_endless_script_ends_when_nobody_reads():
    assert unread("--headless", "--script", "-", script=b"state\n" * 20_000) == 2


@pytest.mark.parametrize(("arguments", "status"), [(WRONG, 1), (["dael"], 2), (["deal", "-h"], 0)])
def test_a_closed_pipe_keeps_the_status(arguments, status):
    assert unread(*arguments) == status


def test_a_command_that_only_prints_stops_when_nobody_reads():
    assert unread("deal", "--code", 1, "--games", 100_000, "--rounds", 100_000) == 0


@needs_dev_full
@pytest.mark.parametrize("arguments", [["deal", "--code", "1"], WRONG, ["deal", "-h"], ["-h"]])
def test_a_full_disk_is_one_line_and_status_2(arguments):
    with open("/dev/full", "wb") as full:
        result = subprocess.run([*COMMAND, *arguments], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 2
    assert result.stderr.count(b"\n") == 1 and b"No space left" in result.stderr


@needs_dev_full
def test_a_mistake_keeps_its_status_when_it_cannot_be_told():
    with open("/dev/full", "wb") as full:
        assert subprocess.run([*COMMAND, "dael"], stderr=full).returncode == 2


def test_output_to_a_closed_stream_is_a_failure(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["boards"]) == 2
    assert "cannot write the output: it is closed" in capsys.readouterr().err


def test_piped_output_is_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["--headless", "--script", "лист.txt"]) == 2
    assert "лист.txt".encode() in sys.stderr.buffer.getvalue()


@pytest.mark.parametrize("out", ["missing/out", ".", "new/", "x" * 300, os.devnull])
@pytest.mark.parametrize("command", ["animation", "gallery", "cards", "worksheet"])
def test_a_bad_out_is_refused_before_the_work(tmp_path, monkeypatch, capsys, command, out):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(f"tools.cli.commands.{command}.run", lambda _: pytest.fail("it began"))
    assert main([command, "--out", out]) == 2
    assert f"cannot write {out}: " in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "command, suffix",
    [
        ("web --out", ".html"),
        ("desk --out", ".html"),
        ("gallery --out", ".png"),
        ("animation --out", ".gif"),
        ("cards --out", ".pdf"),
        ("build --board pico_lcd --firmware cp.uf2 --out", ".uf2"),
    ],
)
def test_no_out_replaces_a_class_file_or_a_register(tmp_path, monkeypatch, capsys, command, suffix):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cp.uf2").write_bytes(firmware())
    klass = class_file.packed(SchoolClass("2b"))
    for name, data in {"2b.json": klass, f"2b{suffix}": klass, "2b.csv": b"Anna\nBen\n"}.items():
        (tmp_path / name).write_bytes(data)
        assert main([*command.split(), name]) == 2
        assert "would overwrite" in capsys.readouterr().err
        assert (tmp_path / name).read_bytes() == data


def test_a_shot_replaces_a_picture_by_any_name_and_nothing_else(tmp_path):
    (tmp_path / "2b.json").write_bytes(klass := class_file.packed(SchoolClass("2b")))
    for names, status in ((["picture", "picture"], 0), (["2b.json"], 2)):
        script = "".join(f"shot {tmp_path / name}\n" for name in names).encode()
        assert unread("--headless", "--script", "-", script=script) == status
    assert (tmp_path / "2b.json").read_bytes() == klass


def test_the_drafts_of_killed_runs_are_swept_up_and_no_other_file(tmp_path):
    kept = {".a[1].pdf.mine.part", f".a[1].pdf.{os.getppid()}.part", ".b.pdf.99999996.part"}
    for name in (*kept, ".a[1].pdf.99999996.part"):
        (tmp_path / name).touch()
    files.writable(str(tmp_path / "a[1].pdf"))
    assert {path.name for path in tmp_path.iterdir()} == kept


def test_at_no_moment_of_a_save_is_there_more_than_a_whole_nvm_bin(tmp_path):
    nvm = FileNvm(tmp_path)
    nvm[0:3] = b"old"
    seen = set()
    # A kill can come between any two calls.
    sys.setprofile(lambda *_: seen.update((p.name, p.read_bytes()) for p in tmp_path.iterdir()))
    try:
        nvm[0:3] = b"new"
    finally:
        sys.setprofile(None)
    assert seen - {(".lock", b"")} == {
        ("nvm.bin", start.ljust(4096, b"\xff")) for start in (b"old", b"new")
    }
