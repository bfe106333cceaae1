import pytest

from tests.classroom.paper.printed import LANGUAGES, make, marks, texts, watch_fit
from tests.tools.assets.printed_stages import PUZZLES, of_stage
from tools.cli.main import main


def printed(pages):
    """The marks of each puzzle, by its label: on the sheets, and then in the key."""
    found = []
    for page in pages:
        seen = marks(page)
        starts = [n for n, (_, said, _) in enumerate(seen) if str(said).startswith("Stage")]
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            # The key may break a label in two.
            rest = start + 1 + (seen[start][1] == "Stage")
            found.append((" ".join(said for _, said, _ in seen[start:rest]), seen[rest:end]))
    return found


@pytest.mark.parametrize("stage", (1, 13, 30, 48, 50, 58))
def test_a_stage_is_printed_with_its_twists_and_a_key(tmp_path, stage):
    found = printed(make(tmp_path, "worksheet", "--stages", stage))
    assert [label for label, _ in found] == [f"Stage {stage}.{n}" for n in (1, 2, 3)] * 2
    for place, (puzzle, (_, seen)) in enumerate(zip(of_stage(stage) * 2, found, strict=True)):
        cards = [
            ([row, column], number)
            for row, numbers in enumerate(puzzle["grid"])
            for column, number in enumerate(numbers)
            if [row, column] not in puzzle["rocks"]
        ]
        said = [(value, at) for kind, value, at in seen if kind == "text"]
        if puzzle["steps"]:
            assert said.pop(0)[0] == str(puzzle["steps"])
        assert [value for value, _ in said[: len(cards) + 1]] == [
            *(str(number) for _, number in cards),
            str(puzzle["target"]),
        ]
        stamps = [(value, at) for kind, value, at in seen if kind == "stamp"]
        assert [name for name, _ in stamps].count("steps") == (puzzle["steps"] or 0)
        left, top = next(at for name, at in stamps if name.startswith("cards"))
        pitch = (said[len(cards) - 1][1][1] - said[0][1][1]) / (len(puzzle["grid"]) - 1)
        for twist in ("rocks", "key", "door"):
            places = [
                [round((y - top) / pitch), round((x - left) / pitch)]
                for name, (x, y) in stamps
                if name == twist
            ]
            assert places == (
                puzzle[twist] if twist == "rocks" else [puzzle[twist]] * bool(puzzle[twist])
            )
        signs = ["+-"[name == "minus"] for name, _ in stamps if name in ("plus", "minus")]
        assert signs == (list(puzzle["solution"][1::3]) if place >= 3 else [])


def test_each_world_starts_a_sheet_that_explains_its_own_twists(tmp_path):
    pages = make(tmp_path, "worksheet", "--stages", "30-31")
    assert len(printed(pages)) == 2 * len(PUZZLES[87:93])
    first, second = (" ".join(texts(page)) for page in pages[:2])
    assert "World 3" in first and "rock" in first and "at least twice" not in first
    assert "World 4" in second and "rock" not in second and "at least twice" in second


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_sheet_fits(tmp_path, monkeypatch, language):
    check = watch_fit(monkeypatch)
    make(tmp_path, "worksheet", "--stages", "47-48", "--language", language, "--paper", "letter")
    check()


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--stages 0-3", "1 to 60"),
        ("--stages 5-61", "1 to 60"),
        ("--stages 9-2", "1 to 60"),
        ("--stages one", "1 to 60"),
        ("--stages 1-3 --code 7", "--code"),
        ("--stages 1-3 --level 3", "--level"),
        ("", "--stages"),
    ],
)
def test_a_mistake_is_named(tmp_path, capsys, flags, cause):
    assert main(["worksheet", *flags.split(), "--out", str(tmp_path / "a.pdf")]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
