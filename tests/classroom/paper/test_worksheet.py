import json
import re
from string import Formatter

import pytest

from classroom.paper import title, words
from classroom.paper.cards.deck import card_game
from classroom.paper.drawing import font, ink
from classroom.paper.drawing.pen import Pen
from classroom.paper.printout import Setup
from classroom.paper.worksheets import booklets, lesson
from classroom.paper.worksheets.examples import example, with_ways_out
from classroom.puzzles.deals import deals
from classroom.puzzles.notation import CARDS
from classroom.puzzles.paths import parse_path
from mathmaze_core.maze.judge import fault
from mathmaze_core.maze.levels import ANY, GREEN, LEVELS, RED
from mathmaze_core.maze.path import MINUS, cells_of, route_of, total_of
from mathmaze_core.play.modes import VERSIONS
from tests.classroom.paper.printed import LANGUAGES, PAPERS, make, marks, texts, watch_fit
from tools.cli.flags import languages
from tools.cli.main import main

SIGNS = {"plus": "+", "minus": "-", "times": "*", "divide": "/"}
OLD = card_game(1, Setup()).pdf


def sheets(folder, *flags):
    return make(folder, "worksheet", "--code", 7, *flags)


def rounds_on(pages):
    """Each round's grid, card, target, path and sum, as they stand on the paper."""
    found = []
    for page in pages:
        seen = marks(page)
        starts = [n for n, (_, said, _) in enumerate(seen) if re.match("Round |Example", str(said))]
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            found.append(read_round(seen[start:end]))
    return found


def read_round(seen):
    label, *said = [(value, at) for kind, value, at in seen if kind == "text"]
    # The digits' places decide the rows and columns, not the order in which they were drawn.
    cards = sorted(said[:25], key=lambda card: (round(card[1][1]), card[1][0]))
    numbers = [int(value) for value, _ in cards]
    stamps = [value for kind, value, _ in seen if kind == "stamp"]
    card = next((CARDS[int(name[-1])] for name in stamps if name.startswith("target")), None)
    corners = next((v for kind, v, _ in seen if kind == "line" and len(v) > 2), [])
    if corners:
        assert corners[0] == pytest.approx(cards[12][1], abs=10)
    signs = [SIGNS[name] for name in stamps if name in SIGNS]
    steps = [
        ("LR"[b[0] > a[0]] if a[1] == b[1] else "UD"[b[1] > a[1]]) + sign
        for a, b, sign in zip(corners, corners[1:], signs, strict=False)
    ]
    return {
        "label": label[0],
        "grid": [numbers[row : row + 5] for row in range(0, 25, 5)],
        "card": card,
        "target": int(said[25][0]) if card else None,
        "solution": " ".join(steps),
        "rest": [value for value, _ in said[25 + bool(card) :]],
    }


def refusal(capsys, *flags):
    assert main(["worksheet", "--code", "7", *map(str, flags)]) == 2
    out, error = capsys.readouterr()
    assert out == "" and error.count("\n") == 1
    return error


@pytest.mark.parametrize(
    "flags",
    [
        "--code 7",
        "--code 99999 --games 2 --level 5 --rounds 6",
        "--code 0 --level 4 --reshuffle 0 --rounds 23",
        "--code 8 --level 1 --version any --reshuffle 1 --rounds 3",
        "--code 9 --level 3 --version green --rounds 3",
        "--code 10 --version free --rounds 6",
        "--code 7 --topic hundreds --rounds 3",
        "--code 7 --topic tens --version free --rounds 3",
        "--code 7 --topic divide --rounds 6",
    ],
)
def test_sheets_and_key_hold_the_rounds_of_deal(tmp_path, capsys, flags):
    main(["deal", "--json", *flags.split()])
    dealt = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    printed = rounds_on(make(tmp_path, "worksheet", *flags.split()))
    printed = [found for found in printed if found["label"] != "Example"]
    puzzles, answers = printed[: len(dealt)], printed[len(dealt) :]
    for deal, puzzle, answer in zip(dealt, puzzles, answers, strict=True):
        for field in ("grid", "target", "card"):
            assert puzzle[field] == answer[field] == deal[field]
        assert puzzle["label"] == answer["label"] == f"Round {deal['round']}"
        assert puzzle["solution"] == ""
        assert puzzle["rest"][0] == (f"= {deal['target']}" if deal["target"] else "=")
        assert answer["solution"] == (deal["solution"] or answer["solution"])
        grid, path = bytes(sum(deal["grid"], [])), parse_path(answer["solution"])
        worked, total = answer["rest"][0].replace("−", "-").split(" = ")
        assert re.findall(r"\d+", worked) == [str(grid[cell]) for cell in cells_of(path)]
        assert eval(worked.replace("×", "*").replace("÷", "/")) == int(total)
        assert fault(grid, path, deal["target"] or int(total), ANY) is None


def test_each_game_has_its_own_sheet_and_the_key_follows(tmp_path, capsys):
    pages = [texts(page) for page in sheets(tmp_path, "--games", 3)]
    codes = [re.findall(r"Game code (\d+)  ·  Level 2", "\n".join(page)) for page in pages]
    assert codes == [["7"], ["7"], ["8"], ["8"], ["9"], ["9"], ["7"], ["8"], ["9"]]
    assert ["Name:" in page for page in pages] == [True] * 6 + [False] * 3
    assert ["Answer key" in page for page in pages] == [False] * 6 + [True] * 3
    assert "Other paths can be right too." in " ".join(pages[6])
    out, progress = capsys.readouterr()
    assert out.endswith("puzzles on pages 1-6, answers on pages 7-9.\n")
    assert "Sheets: 100%" in progress


@pytest.mark.parametrize("rounds", [4, 10, 12])
def test_two_sided_no_back_page_is_the_keys_or_another_childs(tmp_path, capsys, rounds):
    flags = ("--games", 2, "--rounds", rounds)
    plain = [texts(page) for page in sheets(tmp_path, *flags)]
    assert ("add --two-sided" in capsys.readouterr().out) == (rounds != 10)
    pages = [texts(page) for page in sheets(tmp_path, *flags, "--two-sided")]
    assert "--two-sided" not in capsys.readouterr().out
    assert [page for page in pages if page] == plain
    starts = [n for n, page in enumerate(pages) if "Example" in page or "Answer key" in page]
    assert starts[:3] == ([0, 4, 8] if rounds == 12 else [0, 2, 4])


@pytest.mark.parametrize("paper", PAPERS)
def test_every_round_has_squares_to_work_in(tmp_path, paper):
    seen = marks(sheets(tmp_path, "--paper", paper)[1])
    starts = [n for n, (kind, name, _) in enumerate(seen) if str(name).startswith("squares")]
    assert len(starts) == 6
    lines = [points for kind, points, _ in seen[starts[-1] :] if kind == "line"][:-1]
    across = [b[0] - a[0] for a, b in lines if a[1] == b[1]]
    # At least 10 mm under the grid, and 80 mm wide: room for a whole sum.
    assert sum(length > 80 * 72 / 25.4 for length in across) >= 3


@pytest.mark.parametrize("paper", PAPERS)
def test_the_keys_sums_and_cards_are_large(tmp_path, monkeypatch, paper):
    sizes, text = {}, Pen.text

    def watched(pen, said, at, size, *rest, **named):
        sizes[said] = size
        text(pen, said, at, size, *rest, **named)

    monkeypatch.setattr(Pen, "text", watched)
    key = sheets(tmp_path, "--level", 4, "--paper", paper)[2]
    assert min(sizes[said] for said in texts(key) if " = " in said) >= 12
    first, second = [at for kind, said, at in marks(key) if kind == "text" and said.isdigit()][:2]
    assert second[0] - first[0] > 8 * 72 / 25.4


def test_reshuffle_0_is_not_called_never(tmp_path, capsys):
    foot = texts(sheets(tmp_path, "--reshuffle", 0, "--rounds", 1)[0])[1]
    with pytest.raises(SystemExit):
        main(["worksheet", "--help"])
    for said in (foot, " ".join(capsys.readouterr().out.split())):
        assert "numbers run out" in said and "never" not in said


@pytest.mark.parametrize(
    ("version", "card"), [("full", "green"), ("green", "green"), ("any", "any"), ("free", None)]
)
def test_the_printed_example_is_right_for_its_version(tmp_path, version, card):
    shown = rounds_on(sheets(tmp_path, "--version", version, "--rounds", 1))[0]
    assert (shown["label"], shown["card"]) == ("Example", card)
    assert shown["rest"] == (["3 + 4 − 2 + 1", "= 6"] if card else ["3 + 4 − 2 + 1", "=", "6"])
    grid, path = bytes(sum(shown["grid"], [])), parse_path(shown["solution"])
    assert fault(grid, path, shown["target"] or 6, CARDS.index(card or "any")) is None


@pytest.mark.parametrize("card", [ANY, GREEN, RED])
def test_every_example_is_judged_right(card):
    worked = example(card)
    assert fault(worked.grid, worked.solution, worked.target, card) is None
    assert sum(bool(step & MINUS) for step in worked.solution) == max(card, 1)


@pytest.mark.parametrize(
    ("flags", "demands"),
    [("", 2), ("--level 1", 1), ("--version green", 1), ("--version any", 0)],
)
def test_only_the_cards_in_play_are_explained(tmp_path, flags, demands):
    said = texts(sheets(tmp_path, "--rounds", 1, *flags.split())[0])
    both = ["Subtract at least once.", "Subtract at least twice."]
    assert [line for line in said if line in both] == both[:demands]


@pytest.mark.parametrize("level", LEVELS)
def test_free_examples_take_new_routes_within_the_range(level):
    rounds = list(with_ways_out(deals(3, level, "free", 0, 60), LEVELS[level].top_total))
    assert len(rounds) == 60
    assert len({route_of(deal.solution) for deal in rounds[:52]}) == 52
    for deal in rounds:
        path = deal.solution
        totals = [total_of(deal.grid, path[:steps]) for steps in range(len(path) + 1)]
        assert min(totals) >= 0 and max(totals) <= LEVELS[level].top_total
        assert fault(deal.grid, path, totals[-1], ANY) is None


def test_green_and_red_differ_in_lightness():
    def grey(colour):
        red, green, blue = colour.to_bytes(3)
        return (0.299 * red + 0.587 * green + 0.114 * blue) / 255

    assert grey(ink.GREEN) > 0.75 and grey(ink.PATH) > 0.75 and grey(ink.RED) < 0.3


@pytest.mark.parametrize("language", languages())
def test_every_language_has_every_text_and_the_font_its_letters(language):
    def blanks(said):
        return {key: [part[1] for part in Formatter().parse(said[key]) if part[1]] for key in said}

    said = words.load(language)
    assert blanks(said) == blanks(words.load("en"))
    assert font.lacking("".join(said.values())) == []


def test_only_what_follows_the_paper_line_is_read(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(words.translations, "LANGUAGES", tmp_path)
    (tmp_path / "en.txt").write_text(
        "name = no\nplay = no\n[paper]\n# a = b\n\nname = 1 = 1\n[desk]\nmore = no\n"
    )
    (tmp_path / "bg.txt").write_text("name = no\n")
    assert words.load("en") == {"name": "1 = 1", "signs": "+−×÷"}
    error = refusal(capsys, "--language", "bg", "--out", tmp_path / "out.pdf")
    assert "bg.txt has no text for 'name'" in error


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_fits(tmp_path, monkeypatch, language, paper):
    check = watch_fit(monkeypatch)
    for level, version in zip((5, 4, 3, 2), VERSIONS, strict=True):
        flags = f"--code 99999 --level {level} --version {version} --reshuffle {level % 2 * 20}"
        make(tmp_path, "worksheet", *flags.split(), "--language", language, "--paper", paper)
    check()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_last_round_of_the_longest_game_fits(tmp_path, monkeypatch, language):
    last = list(deals(7, 4, "full", 5, 100))[-1:]
    monkeypatch.setattr(lesson, "deals", lambda *_: last)
    check = watch_fit(monkeypatch)
    sheets(tmp_path, "--language", language)
    check()


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", [595, 842]), ("Letter", [612, 792])], ids=PAPERS
)
def test_paper_sizes(tmp_path, paper, size):
    for page in sheets(tmp_path, "--paper", paper):
        assert [round(side) for side in page.mediabox.upper_right] == size


@pytest.mark.parametrize(
    "typed", ["<b>A & B</b> 100% %s", r"{code} \n (a\) ", "  2б   клас", "Ма\u0301ша ѝ ґ"]
)
def test_a_title_is_printed_as_typed(tmp_path, typed):
    assert [texts(page)[0] for page in sheets(tmp_path, "--title", typed)] == [typed] * 3


def test_a_loose_accent_joins_its_letter(tmp_path):
    assert texts(sheets(tmp_path, "--title", "E\u0301cole")[0])[0] == "\xc9cole"


@pytest.mark.parametrize("typed", ["Class 2b, spring " * 17, "W" * 500, "a\nb\nc\nd"])
def test_a_long_title_is_never_cut(tmp_path, monkeypatch, typed):
    check = watch_fit(monkeypatch)
    said = texts(sheets(tmp_path, "--rounds", 1, "--title", typed)[0])
    lines = said[: next(n for n, line in enumerate(said) if line.startswith("Version"))]
    assert len(lines) > 1 and "".join("".join(lines).split()) == "".join(typed.split())
    check()


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--title", "Maze 迷"], "'迷' (U+8FF7 CJK UNIFIED IDEOGRAPH-8FF7)"),
        (["--title", "\N{GRINNING FACE}"], "U+1F600 GRINNING FACE"),
        (["--title", "a\tb"], r"'\t' (U+0009)"),
        (["--title", "x" * (title.LONGEST + 1)], "shorten it to 500"),
        (["--title", "a\n" * 4], "more than 4 lines"),
        (["--games", 1001], "--games: '1001' is not a whole number from 1 to 1000"),
        (["--rounds", 101], "--rounds: '101' is not a whole number from 1 to 100"),
        (["--games", 1000, "--rounds", 21], "more than 20000 rounds"),
        (["--paper", "a3"], "--paper"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_the_old_file(tmp_path, capsys, flags, named):
    out = tmp_path / "old.pdf"
    out.write_bytes(OLD)
    assert named in refusal(capsys, *flags, "--out", out)
    assert list(tmp_path.iterdir()) == [out] and out.read_bytes() == OLD


def test_an_interrupted_run_keeps_the_old_file(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    out = tmp_path / "old.pdf"
    out.write_bytes(OLD)
    monkeypatch.setattr(booklets, "draw_key", interrupt)
    assert main(["worksheet", "--code", "7", "--out", str(out)]) == 130
    assert list(tmp_path.iterdir()) == [out] and out.read_bytes() == OLD
