"""The topics and a teacher's own puzzles on paper."""

import pytest

from mathmaze_core.maze.topics import TOPICS
from tests.classroom.paper.printed import LANGUAGES, make, marks, texts, watch_fit

OWN = (
    "305 120 999 7 64/48 888 250 0 512/730 86 400 175 9/11 640 93 300 28/222 5 461 70 100\n"
    "= 205 -, 216 --\n3 1 4/1 5 9/2 6 0\n= 45 *, 2 /"
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_her_set_is_printed_whole_with_the_languages_signs(tmp_path, monkeypatch, language):
    (tmp_path / "mine.txt").write_text(OWN)
    check = watch_fit(monkeypatch)
    pages = make(tmp_path, "worksheet", "--puzzles", tmp_path / "mine.txt", "--language", language)
    check()
    times, divide = "·:" if language in ("bg", "de", "uk") else "×÷"
    sheet, key = map(texts, pages)
    assert [text for text in sheet if text[0] == "="][1:] == ["= 205", "= 216", "= 45", "= 2"]
    assert {f"5 {times} 9 = 45", f"5 {divide} 1 − 3 = 2"} <= set(key)
    assert key.count("0") == 4


@pytest.mark.parametrize(("topic", "language"), list(zip(TOPICS, LANGUAGES * 2, strict=False)))
def test_a_topics_sheet_and_deck_fit_their_pages(tmp_path, monkeypatch, topic, language):
    flags = ("--topic", topic, "--language", language)
    check = watch_fit(monkeypatch)
    make(tmp_path, "worksheet", "--code", 7, "--rounds", 2, *flags)
    make(tmp_path, "cards", *flags)
    check()


@pytest.mark.parametrize(
    ("topic", "numbers", "target"),
    [("first", range(1, 10), "target0"), ("times", sorted([*range(2, 11)] * 3), "target3")],
)
def test_a_deck_has_the_topics_cards(tmp_path, topic, numbers, target):
    _, *pages = make(tmp_path, "cards", "--topic", topic)
    faces = [int(text) for page in pages for text in texts(page) if text.isdigit()]
    stamps = [name for page in pages for kind, name, _ in marks(page) if kind == "stamp"]
    assert faces[: len(numbers)] == list(numbers)
    assert stamps == [target] * (len(faces) - len(numbers)) and len(stamps) >= 10
