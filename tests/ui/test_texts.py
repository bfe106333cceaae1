"""Every text exists, has its glyphs and fits its place, in every language and on every screen."""

import re

import pytest
from mathmaze_ui.kit import Kit

from classroom.files.places import DEVICE, LANGUAGES
from simulator.desktop.desktop import Desktop
from simulator.hosting import handhelds
from tools.cli import flags

SIZES = ["pybadge", "pico_lcd", "picosystem", "picopad"]
# Each row of the settings: its name and its values.
ROWS = {
    "mode": "race turns together practice robot",
    "robot": "robot_1 robot_2 robot_3",
    "version": "version_full version_green version_any version_free",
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
POSTER = (
    "learn_target learn_start learn_add learn_badge learn_right learn_wrong"
    " one_minus to_edge is_not"
)


def sections(language):
    """The screen's texts, under the comment that heads each kind."""
    text = (LANGUAGES / f"{language}.txt").read_text(encoding="utf-8").partition("\n[paper]")[0]
    return [dict(re.findall(r"(?m)^(\w+) = (.*)$", part)) for part in text.split("\n#")]


def texts(language):
    return {name: words for section in sections(language) for name, words in section.items()}


def test_the_languages():
    assert set(flags.languages()) >= {"bg", "de", "en", "es", "fr", "uk"}


@pytest.mark.parametrize("language", flags.languages())
def test_every_text_exists_with_its_glyphs(language):
    english, own = texts("en"), texts(language)
    assert own.keys() == english.keys()
    for size in ("pybadge", "picopad"):
        kit = Kit(Desktop(handhelds.named(size), None, None), language)
        for name, words in own.items():
            assert words and kit.texts.get(name) == words
            assert ("{}" in words) == ("{}" in english[name]), name
            assert not set(words.replace("{}", "")) - set(kit.font.letters + " "), name


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("language", flags.languages())
def test_every_text_fits(language, board):
    kit = Kit(Desktop(handhelds.named(board), None, None), language)
    layout, own = kit.layout, texts(language)
    _, above_grid, across, summary, _ = sections("en")
    lines = [
        (own[name], layout.width - layout.target_width - 3 - layout.mark - layout.gap)
        for name in above_grid
    ]
    # This one has no picture before it.
    lines = [(words, room + layout.mark * (words == own["not_enough"])) for words, room in lines]
    bar, mark = layout.width - layout.target_width - 2, layout.mark + layout.gap
    lines += [(own[name], bar - 2 * mark) for name in ("your_turn", "steps", "hand_in")]
    # Beside the clock, a narrow bar has one picture and a wide one two.
    beside_clock = bar - kit.atlas.load("clock").width - mark * (1 + (bar >= 10 * layout.mark))
    lines += [(own[name], beside_clock) for name in ("done", "hand_in")]
    poster = layout.width - kit.atlas.load("keys").width - mark - 2
    lines += [(own[name], poster) for name in POSTER.split()]
    lines += [(own[name], layout.width - 2) for name in across]
    half = min(layout.width - 2 * layout.gap, 13 * layout.line) * 11 // 20
    lines += [(own[name], half - layout.mark - 2 * layout.gap) for name in summary]
    for name, values in ROWS.items():
        room = layout.width - layout.mark - 6 * layout.gap
        lines += [(f"{own[name]} <{own.get(value, value)}>", room) for value in values.split()]
    assert [
        words for words, room in lines if kit.font.measure(words.replace("{}", "88")) > room
    ] == []


def test_every_text_is_used():
    source = "".join(path.read_text(encoding="utf-8") for path in DEVICE.glob("[lm]*/**/*.py"))
    made_up = re.compile(r"(slip|version|robot|sound|world|lesson)_\w+")
    assert [n for n in texts("en") if f'"{n}"' not in source and not made_up.fullmatch(n)] == []
