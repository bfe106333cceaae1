"""Every text exists, has its glyphs and fits its place, in every language and on every screen."""

import re

import pytest

from classroom.files.places import DEVICE, LANGUAGES
from mathmaze_core.maze.topics import OWN, TOPICS
from mathmaze_core.pupils.answer import SLIPS
from mathmaze_ui.texts import Texts
from mathmaze_ui.views.layout import TableLayout
from simulator.desktop.playtest import Playtest
from tools.assets.artwork.letters import LETTERS
from tools.cli import flags

SIZES = ["pybadge", "pico_lcd", "picosystem", "picopad"]
# Each row of the settings: its name and its values.
ROWS = {
    "mode": "race turns together practice robot",
    "robot": "robot_1 robot_2 robot_3",
    "version": "version_full version_green version_any version_free",
    "topic": " ".join(f"topic_{topic}" for topic in (*TOPICS, OWN)),
    "own_goal": "same 20",
    "code": "random 99999",
    "language": "name",
    "sound": "yes no",
    "aids": "yes no",
    "strict": "yes no",
    "reshuffle": "no 20",
    "answer_seconds": "no 120",
    "win": "20",
    "players": "4",
    "level": "5",
}


def sections(language):
    """The screen's texts, under the comment that heads each kind."""
    text = (LANGUAGES / f"{language}.txt").read_text(encoding="utf-8").partition("\n[paper]")[0]
    return [dict(re.findall(r"(?m)^([\w-]+) = (.*)$", part)) for part in text.split("\n#")]


def texts(language):
    return {name: words for section in sections(language) for name, words in section.items()}


def test_the_languages():
    assert set(flags.languages()) >= {"bg", "de", "en", "es", "fr", "uk"}


@pytest.mark.parametrize("language", flags.languages())
def test_every_text_exists_with_its_glyphs(language):
    english, own = texts("en"), texts(language)
    assert own.keys() == english.keys()
    for name, words in own.items():
        assert words and Texts(language).get(name) == words
        assert ("{}" in words) == ("{}" in english[name]), name
        assert not set(words.replace("{}", "")) - set(LETTERS + " "), name


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("language", flags.languages())
def test_every_text_fits(language, board):
    handheld = Playtest(board).board
    canvas, own = handheld.canvas, texts(language)
    _, above_grid, across, summary, *_ = sections("en")
    gap, mark = canvas.gap, canvas.mark + 1
    bar = TableLayout(canvas, handheld.seats, 5, False, False).bar[2] - gap
    # One of these has no picture before it.
    lines = [(own[name], bar - mark * (name != "not_enough")) for name in above_grid]
    lines += [(own[name], bar - 2 * mark) for name in ("your_turn", "steps", "hand_in")]
    # Beside the clock, a narrow bar has one picture and a wide one two.
    beside_clock = bar - canvas.size_of("clock")[0] - mark * (1 + (bar >= 10 * canvas.mark))
    lines += [(own[name], beside_clock) for name in ("done", "hand_in")]
    lines += [(own[name], canvas.width - 2) for name in across]
    half = min(canvas.width - 2 * gap, 13 * canvas.line) * 11 // 20
    lines += [(own[name], half - canvas.mark - 2 * gap) for name in summary]
    tiles = ["alone", "with_friends", "go_on", "new_game", "yes", "no"]
    lines += [(own[name], min(canvas.width // 2, 126) - 2 * gap - 2) for name in tiles]
    beside_picture = canvas.width - canvas.size_of("pupils.portrait")[0] - 3 * gap
    beside_number = beside_picture - canvas.measure("40") - 2 * gap
    lines += [(own["slip_" + slip.replace("-", "_")] + ": 8888", beside_picture) for slip in SLIPS]
    lines.append((own["right_of"].format(8888, 8888), beside_number - canvas.mark - gap))
    for name, values in ROWS.items():
        room = canvas.width - canvas.mark - 6 * gap
        lines += [(f"{own[name]} <{own.get(value, value)}>", room) for value in values.split()]
    assert [
        words for words, room in lines if canvas.measure(words.replace("{}", "88")) > room
    ] == []


def test_every_text_is_used():
    source = "".join(path.read_text(encoding="utf-8") for path in DEVICE.glob("[lm]*/**/*.py"))
    made_up = re.compile(r"(slip|version|robot|sound|world|lesson|topic)_[\w-]+")
    assert [n for n in texts("en") if f'"{n}"' not in source and not made_up.fullmatch(n)] == []
