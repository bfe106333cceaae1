"""Grids, paths and scripts as people make them."""

import io
import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from classroom.files.errors import UserError
from classroom.puzzles.grids import parse_grid
from classroom.puzzles.notation import path_text
from classroom.puzzles.paths import parse_path
from simulator.desktop import script
from simulator.desktop.hands import Hands
from tests.running import COMMAND
from tools.cli.main import main

GRID = "3 1 4 1 5/2 2 5 3 4/1 4 25 3 2/5 3 1 2 4/4 2 3 5 1"
ROWS = [row.split() for row in GRID.split("/")]
NUMBERS = bytes(int(number) for row in ROWS for number in row)


def written(between, row_end, form="{}"):
    return row_end.join(between.join(map(form.format, row)) for row in ROWS)


def run(capsys, *arguments):
    return main([*map(str, arguments)]), *capsys.readouterr()


@pytest.mark.parametrize(
    "text",
    [
        *(written(between, end) for between in " ,;\t|" for end in ("\r\n", "\r", "/", " / ")),
        written(" ", ";"),
        written(",", "|"),
        written(" ", ", "),
        written(" ", "\\n"),
        written("/", "\n"),
        written(" ", " "),
        written(",", ","),
        written(",", "\n", '"{}.0"'),
        written("\xa0", "\n\u200e"),
        f"sep=;\nClass 2b, 3/9/2026;;;;\nA;B;C;D;E\n{written(';', chr(10))}\n;;;;\n",
        f"|a|b|c|d|e|\n|-|-|-|-|-|\n{written(' | ', chr(10))}",
        json.dumps(ROWS),
        json.dumps({"code": 7, "grid": [[*map(int, row)] for row in ROWS]}, indent=1),
    ],
)
def test_a_grid_however_it_is_written(text):
    assert parse_grid(text) == NUMBERS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (written(" ", ";").replace("5;2", "5 2;", 1), "row 1 of the grid has 6"),
        (GRID.replace("5/2", "5 2/", 1), "row 1 of the grid has 6"),
        (GRID.replace("/", " ", 1), "4 rows"),
        (GRID.replace("25", "-25"), "'-25'"),
        (GRID.replace("25", "2.5"), "'2.5'"),
        (GRID.replace("25", "1000"), "'1000'"),
        (written(";", "\n").replace(";25;", ";;"), "row 3 of the grid has 4"),
        ("Title\n" + written(" ", "\n").replace("25", "l"), "row 3 of the grid has 'l'"),
        (GRID + "/1 2 3 4 5", "6 rows"),
        ("", "0 rows"),
    ],
)
def test_a_doubtful_grid_is_not_guessed_at(text, cause):
    with pytest.raises(UserError, match=cause):
        parse_grid(text)


@pytest.mark.parametrize(
    "command",
    [
        ["solve", GRID, "--level", 5],
        ["check", GRID, "--target", 6, "--card", "any", "--path", "U- L+ D- D+ R- R+ U+ R-"],
        ["check", GRID, "--target", 6, "--card", "any", "--path", "U- L+"],
    ],
)
def test_a_grid_that_we_draw_can_be_read(capsys, command):
    assert parse_grid(run(capsys, *command)[1]) == NUMBERS


def test_what_deal_prints_can_be_solved_from_a_file_or_a_pipe(capsys, monkeypatch, tmp_path):
    deal = ["deal", "--code", 7, "--rounds", 5]
    (tmp_path / "grid.txt").write_text(run(capsys, *deal)[1], "utf-16")
    lines = run(capsys, *deal, "--json")[1]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    solved = run(capsys, "solve", "4 2 4 5 3/4 1 3 5 1/1 2 3 2 5/3 4 5 1 4/2 2 3 5 1")
    assert run(capsys, "solve", tmp_path / "grid.txt") == run(capsys, "solve", "-") == solved


@pytest.mark.parametrize(
    "text",
    [
        "u+r\u2212d+",
        "U+;R-;D+",
        "U + R - D +",
        "+U -R +D",
        '["U+", "R-", "D+"]',
        "up+, right-, down+",
        "↑+ →– ↓+",
        "\u200eU+\r\nR-\r\nD+",
    ],
)
def test_a_path_however_it_is_written(text):
    assert path_text(parse_path(text)) == "U+ R- D+"


@pytest.mark.parametrize("text", ["U+ -R", "+U R-", "U+ R", "U+ R+-"])
def test_a_path_with_a_doubtful_sign_is_refused(text):
    with pytest.raises(UserError, match="step [23] "):
        parse_path(text)


@pytest.mark.parametrize("name", ["-", "script"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_however_it_was_saved(monkeypatch, tmp_path, encoding, end, name):
    def saved(last):
        data = f"wait 5{end}{end}shot лист.png{end}{last}".encode(encoding)
        (tmp_path / "script").write_bytes(data)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        return list(script.named(name))

    monkeypatch.chdir(tmp_path)
    assert [(line.ms, line.file) for line in saved("state")] == [(5, ""), (0, "лист.png"), (0, "")]
    with pytest.raises(UserError, match="line 4: 'jump'"):
        saved("jump")


def test_standard_input_in_utf16_is_obeyed_as_it_arrives():
    command = [*COMMAND, "--headless", "--script", "-", "--language", "en"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write("wait 10\r\nstate\r\n".encode("utf-16"))
        game.stdin.flush()
        assert json.loads(game.stdout.readline())["phase"] == "title"
    assert game.returncode == 0


@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("shot pic#2.png", "pic#2.png"),
        ("shot pic#2.png # the second", "pic#2.png"),
        ("shot pic.png# the first", "pic.png"),
        ('shot "my pic #2.png"  # a "quote"', "my pic #2.png"),
        ("SHOT\t'my pic.png'", "my pic.png"),
        ("shot “my pic.png”", "my pic.png"),
        ("shot Ana's pic.png", "Ana's pic.png"),
        (r'shot "C:\new\pic.png"', r"C:\new\pic.png"),
    ],
)
def test_a_shots_file(line, file):
    assert [found.file for found in script.read([line])] == [file]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"state\n" * 2**21, "larger than 10 MB"),
        (b"state\nshot missing/a.png", "cannot write missing/a.png"),
        (b"state\nshot # a comment", "should read `shot FILE.png`"),
        (b'state\nshot ""', "should read `shot FILE.png`"),
        (b"x" * 70_000, "more than 65,536 characters"),
        (bytes(100), "not text"),
    ],
    ids=["size", "folder", "no name", "empty name", "line", "binary"],
)
def test_a_script_file_is_refused_before_it_is_played(capsys, monkeypatch, tmp_path, text, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "script").write_bytes(text)
    status, out, err = run(capsys, "--headless", "--script", "script")
    assert (status, out) == (2, "") and cause in err


@pytest.mark.parametrize(
    ("files", "level", "warning"),
    [
        ({"class.toml.txt": "MATHMAZE_LEVEL=4"}, 4, "class.toml.txt is read"),
        (
            {"class.toml.txt": "MATHMAZE_LEVEL=4", "class.toml": "MATHMAZE_LEVEL=3"},
            3,
            "txt is not read",
        ),
        ({"class.toml": "A = 1"}, 2, "class.toml has no MATHMAZE_ key"),
        ({"class.toml": "MATHMAZE_LEVEL=4\nLOCK = 1"}, 4, "LOCK is no setting"),
    ],
)
def test_play_loses_no_setting_without_a_word(capsys, monkeypatch, tmp_path, files, level, warning):
    monkeypatch.chdir(tmp_path)
    for name, text in {**files, "script": "state"}.items():
        (tmp_path / name).write_text(text)
    _, out, err = run(capsys, "--headless", "--script", "script", "--settings", "class.toml")
    assert json.loads(out)["level"] == level and warning in err


def test_the_longest_wait_takes_few_more_turns_than_ten_minutes():
    board = SimpleNamespace(now=0, edges=())
    turns = sum(1 for _ in Hands(board).wait(1_000_000_000))
    assert board.now == 1_000_000_000 and turns < 1.25 * 600_000 / 5
