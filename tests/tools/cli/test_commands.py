import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.running import COMMAND, headless, mathmaze
from tools.cli.main import COMMANDS, main

GRID = "3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1"
CHECK = ["check", GRID, "--target", "6", "--card", "green", "--path"]


def run(capsys, *arguments):
    status = main(list(arguments))
    return status, *capsys.readouterr()


def test_boards(capsys):
    boards = json.loads(run(capsys, "boards", "--json")[1])
    assert {"name": "pybadge", "width": 160, "height": 128, "players": 4}.items() <= boards[
        0
    ].items()


def test_what_is_dealt_is_among_what_is_solved_and_is_checked_right(capsys):
    lines = run(capsys, "deal", "--code", "99999", "--games", "2", "--rounds", "3", "--json")[1]
    deals = [json.loads(line) for line in lines.splitlines()]
    assert [(d["code"], d["round"]) for d in deals] == [
        (c, r) for c in (99999, 0) for r in (1, 2, 3)
    ]
    for deal in deals:
        grid = "\r\n".join(",".join(map(str, row)) for row in deal.pop("grid"))
        card = {key: deal[key] for key in ("target", "card", "solution")}
        assert card in json.loads(run(capsys, "solve", grid, "--json")[1])
        flags = [
            "--target",
            str(deal["target"]),
            "--card",
            deal["card"],
            "--path",
            deal["solution"],
        ]
        status, out, _ = run(capsys, "check", grid, *flags, "--json")
        assert (status, json.loads(out)) == (
            0,
            {"right": True, "total": deal["target"], "reason": None, "slip": None},
        )


def test_check_draws_the_path_and_writes_the_sum(capsys):
    status, out, _ = run(capsys, *CHECK, "U+ R+ D- R+")
    assert status == 1
    assert "[5] +> [3]" in out and "5 + 5 + 3 - 3 + 2 = 12" in out and "wrong-total" in out
    assert "red 1: D- D-   5 - 1 - 3 = 1" in run(capsys, "solve", GRID)[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "1 2 3"], "1 rows"),
        (["solve", GRID + " 7"], "row 5"),
        (["solve", GRID.replace("4", "x", 1)], "'x'"),
        (["solve", GRID.replace("4", "\u0664", 1)], "row 1"),
        ([*CHECK, "U+ X+"], "step 2"),
        ([*CHECK, "U"], "step 1"),
        (["deal"], "--code"),
        (["deal", "--code", "100000"], "99999"),
        (["deal", "--code", "1", "--level", "6"], "--level"),
        (["deal", "--code", "1", "--rounds", "0"], "--rounds"),
        (["dael"], "dael"),
        (["--board", "gameboy"], "pybadge"),
        (["--players", "5"], "--players"),
        (["--start", "rase"], "race"),
        (["--headless"], "--script"),
        (["--headless", "--script", "missing.txt"], "missing.txt"),
        (["--headless", "--script", "-", "--settings", "missing.toml"], "missing.toml"),
        (["--frobnicate"], "--frobnicate"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(capsys, arguments, cause):
    status, out, err = run(capsys, *arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1) and cause in err


@pytest.mark.parametrize(
    "line",
    ["jump", "wait", "wait -1", "wait 1.5", "press", "press p5", "hold up", "state 1", "shot"],
)
def test_a_bad_script_line_is_named_before_anything_is_played(capsys, tmp_path, line):
    (tmp_path / "script").write_text(f"state\n\n{line}\n", encoding="utf-16")
    status, out, err = run(capsys, "--headless", "--script", str(tmp_path / "script"))
    assert (status, out) == (2, "") and "script line 3" in err


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example(capsys, name):
    with pytest.raises(SystemExit):
        main([name, "--help"])
    assert f"example:\n  mathmaze {name}" in capsys.readouterr().out


def test_a_script_plays_and_prints_only_json(tmp_path):
    script = f"wait 9000 # go\ndown p2\nstate\nup p2\npress up\nshot {tmp_path}/a b.png\nstate"
    called, stepped = headless(script, "--board", "pybadge", "--code", 7, "--start", "race")
    assert called | {"path": "U+"} == stepped
    assert {
        key: stepped[key] for key in ("phase", "answering", "target", "card", "win", "winner")
    } == {"phase": "trace", "answering": 2, "target": 10, "card": "red", "win": 5, "winner": None}
    assert Image.open(tmp_path / "a b.png").size == (160, 128)


def test_outside_a_game_the_state_shows_the_settings(tmp_path):
    (tmp_path / "s.toml").write_text("MATHMAZE_LEVEL = 4\nMATHMAZE_WIN = 3\nMATHMAZE_LANGUAGE = bg")
    [state] = headless(
        "state", "--settings", tmp_path / "s.toml", "--level", 1, "--start", "resume"
    )
    shown = {key: value for key, value in state.items() if value is not None}
    assert shown == {
        "choice": "learn",
        "topic": "sums",
        "phase": "title",
        "mode": "race",
        "level": 1,
        "version": "full",
        "language": "bg",
        "win": 3,
        "reshuffle": 5,
        "rocks": [],
        "stars": [0] * 60,
    }


def test_standard_input_is_obeyed_as_it_arrives_and_a_kill_loses_nothing(tmp_path):
    command = [*COMMAND, "--headless", "--script", "-", "--start", "race", "--state", tmp_path]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        print("wait 9000\npress p1\nwait 30000\nstate", file=game.stdin, flush=True)
        before = json.loads(game.stdout.readline())
        game.kill()
    assert before["error_card"] == 1
    assert headless("wait 9000\nstate", "--start", "resume", "--state", tmp_path) == [before]


def test_a_state_folder_that_cannot_be_written_gives_a_warning_and_a_game(tmp_path):
    (tmp_path / "file").touch()
    flags = ["--headless", "--script", "-", "--start", "race", "--state", tmp_path / "file" / "x"]
    result = mathmaze(*flags, script="wait 9000\nstate")
    assert json.loads(result.stdout)["phase"] == "search"
    assert result.stderr.count("cannot keep saves") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs X11")
def test_with_no_display_it_points_to_headless():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    result = mathmaze(env={key: value for key, value in os.environ.items() if key not in hidden})
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 1
    assert "--headless" in result.stderr


def test_the_gallery_and_the_animation(capsys, tmp_path):
    assert run(capsys, "gallery", "--vision", "grey", "--out", str(tmp_path / "g.png"))[0] == 0
    red, green, _ = Image.open(tmp_path / "g.png").crop((10, 10, 330, 266)).split()
    assert red == green and red.getextrema() == (0, 255)
    assert run(capsys, "animation", "--board", "pybadge", "--out", str(tmp_path / "a.gif"))[0] == 0
    assert Image.open(tmp_path / "a.gif").n_frames > 50
