from collections import Counter

import pytest

from classroom.paper import words
from tests.classroom.paper.printed import LANGUAGES, PAPERS, make, marks, texts, watch_fit

MM = 72 / 25.4


def faces(pages):
    """How often each (kind of card, number) is printed."""
    found = Counter()
    for page in pages[1:]:
        kind_of_card = "number"
        for kind, value, _ in marks(page):
            if kind == "stamp":
                kind_of_card = {"target1": "green", "target2": "red"}[value]
            elif kind == "text" and value.isdigit():
                found[kind_of_card, int(value)] += 1
    return found


@pytest.mark.parametrize(
    ("level", "numbers", "copies", "targets", "colours"),
    [
        (1, 5, 5, 10, ["green"]),
        (2, 5, 5, 20, ["green", "red"]),
        (3, 9, 3, 20, ["green", "red"]),
        (4, 9, 3, 29, ["green", "red"]),
        (5, 25, 1, 60, ["green", "red"]),
    ],
)
def test_the_deck_is_the_levels(tmp_path, level, numbers, copies, targets, colours):
    pages = make(tmp_path, "cards", "--level", level)
    assert faces(pages) == {
        **{("number", number): copies for number in range(1, numbers + 1)},
        **{(colour, number): 1 for colour in colours for number in range(1, targets + 1)},
    }
    assert sum(texts(page).count("Error card") for page in pages) == 1


def test_a_target_carries_a_badge_for_each_subtraction(tmp_path):
    forms = make(tmp_path, "cards")[0]["/Resources"]["/XObject"]
    for card in (1, 2):
        # A minus is the frame's only stroke that is not filled too.
        assert forms[f"/FormXob.target{card}"].get_data().split().count(b"S") == card


def test_only_six_and_nine_are_underlined(tmp_path):
    underlined = Counter()
    for page in make(tmp_path, "cards", "--level", 3)[1:]:
        seen = marks(page)
        for (kind, said, at), (after, line, _) in zip(seen, seen[1:], strict=False):
            if kind == "text" and after == "line" and 0 < line[0][1] == line[1][1] < at[1] + 12:
                underlined[said] += line[0][1] > at[1]
    assert +underlined == {"6": 5, "9": 5}


@pytest.mark.parametrize("paper", PAPERS)
def test_cutting_marks_are_a_card_apart_and_on_the_paper(tmp_path, paper):
    page = make(tmp_path, "cards", "--paper", paper)[1]
    lines = [[(x / MM, y / MM) for x, y in v] for kind, v, _ in marks(page) if kind == "line"]
    short = [(a, b) for a, b in lines if abs(a[0] - b[0]) + abs(a[1] - b[1]) < 5]
    for axis, cuts in ((0, 5), (1, 6)):
        places = sorted(a[axis] for a, b in short if a[axis] == b[axis])
        assert [round(place - places[0]) for place in places] == sorted(
            [*range(0, 46 * cuts, 46)] * 2
        )
        side = page.mediabox.upper_right[axis] / MM
        assert all(5 < end[axis] < side - 5 for line in short for end in line)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_fit_one_page_in_every_language(tmp_path, monkeypatch, language, paper):
    check = watch_fit(monkeypatch)
    rules = " ".join(
        texts(make(tmp_path, "cards", "--two-sided", "--language", language, "--paper", paper)[0])
    )
    check()
    said = words.load(language)
    for key in ("setup", "search", "demand_red", "done", "mistake", "winner", "easier"):
        assert " ".join(said[key].split()) in " ".join(rules.split())
    assert "3 + 4 − 2 + 1 = 6" in rules and "3 + 5 − 4 − 1 = 3" in rules


@pytest.mark.parametrize("paper", PAPERS)
def test_two_sided_each_card_has_its_kind_of_back_behind_it(tmp_path, paper):
    pages = make(tmp_path, "cards", "--two-sided", "--paper", paper)
    assert marks(pages[1]) == [] and faces(pages[::2]) == faces(make(tmp_path, "cards"))
    across, kinds = float(pages[0].mediabox.width), Counter()
    for front, behind in zip(pages[2::2], pages[3::2], strict=True):
        backs = [(name, at) for kind, name, at in marks(behind) if kind == "stamp"]
        kinds.update(name for name, _ in backs)
        turned = [(across - x - 40 * MM, y) for name, (x, y) in backs if name == "back-target"]
        targets = [at for kind, _, at in marks(front) if kind == "stamp"]
        assert sum(turned, ()) == pytest.approx(sum(targets, ()), abs=0.01)
    assert kinds == {"back-number": 25, "back-target": 40, "back-error": 1}
