"""Each topic in each mode, the lesson of the signs, and a teacher's own puzzles."""

import pytest

from classroom.puzzles.deals import deals
from classroom.puzzles.notation import grid_rows
from classroom.puzzles.own.review import packed_set
from mathmaze_core.maze.path import total_of
from mathmaze_core.maze.topics import SUMS, TOPICS
from simulator.desktop.playtest import Playtest, keys_for

NEW = [topic for topic in TOPICS if topic != SUMS]
TEXT = (
    "305 120 999 7 64/48 888 250 0 512/730 86 400 175 9/11 640 93 300 28/222 5 461 70 100\n"
    "= 234 -\n3 1 4/1 5 9/2 6 8\n= 6, 22"
)
OWN = packed_set(TEXT)
DEALS = {topic: list(deals(7, 2, "full", 5, 4, topic, OWN)) for topic in [*NEW, "own"]}


def shown(play):
    state = play.state()
    return state["grid"], state["target"]


@pytest.mark.parametrize("mode", ["race", "turns", "together", "practice", "robot"])
@pytest.mark.parametrize("topic", NEW)
def test_a_topic_plays_its_codes_rounds_to_a_winner(topic, mode):
    play = Playtest("pybadge", "play", topic=topic, mode=mode, code=7, win=2, aids=1, strict=1)
    for deal in DEALS[topic]:
        play.until("search", "over")
        if play.phase == "search":
            assert shown(play) == (grid_rows(deal.grid), deal.target)
            play.answer(play.state()["turn"] or 1)
            assert play.phase == "right"
    play.until("over")
    state = play.state()
    assert (state["topic"], state["level"], state["winner"]) == (topic, None, 1)


@pytest.mark.parametrize("version", ["full", "free"])
@pytest.mark.parametrize("topic", ["first", "hundreds", "divide"])
def test_the_robot_wins_by_itself(topic, version):
    play = Playtest("pybadge", "play", topic=topic, mode="robot", robot=3, win=2, version=version)
    while play.phase != "over":
        if play.state()["turn"] == 1 and play.phase == "search":
            play.answer(1)  # and claims a total of 0
        play.wait(500)
        assert play.board.now < 900_000
    assert play.state()["winners"] == [2]


def test_with_no_target_hundreds_are_counted_in_tens():
    play = Playtest("pybadge", "play", topic="hundreds", mode="practice", version="free", code=7)
    play.until("search")
    path = play.game.solution()
    tens = total_of(play.game.dealer.grid, path) // 10
    play.press("p1", *keys_for(path, "p1"), *["up"] * tens, "p1")
    assert play.phase == "right"


@pytest.mark.parametrize("given", [*({"topic": topic} for topic in NEW), {"puzzles": OWN}])
def test_the_projector_turns_the_rounds_and_uncovers_their_ways(given):
    play = Playtest("picopad", "play", mode="show", code=7, **given)
    rounds = DEALS[given.get("topic", "own")][:3]
    for key, deal in zip(["down", "right", "right", "left"], [*rounds, rounds[1]], strict=True):
        play.press(key, "p1")
        assert shown(play) == (grid_rows(deal.grid), deal.target)
        assert total_of(deal.grid, play.game.way()) == deal.target


def test_a_new_sign_is_taught_once_to_each_pupil():
    def meets_lesson(nvm, topic, pupil):
        play = Playtest(nvm=nvm, language="en", topic=topic, mode="practice", class_size=5)
        play.choose("practice")
        if play.phase == "replace":
            play.press("right", "p1")
        play.press(*["right"] * pupil, "p1")
        play.until("sign", "search")
        taught = play.phase == "sign"
        play.until("search")  # it goes on by itself
        assert play.state()["pupils"] == [pupil]
        return taught

    nvm = Playtest().nvm
    visits = [("tens", 1), ("times-5", 1), ("times", 1), ("times", 2), ("divide", 1), ("times", 1)]
    assert [meets_lesson(nvm, *visit) for visit in visits] == [0, 1, 0, 1, 1, 0]


@pytest.mark.parametrize(("topic", "after"), [("times", "sign"), ("tens", "title")])
def test_the_tutorial_ends_with_the_topics_signs(topic, after):
    play = Playtest(language="en", topic=topic)
    play.choose("learn")
    play.until("sign", "title")
    assert play.phase == after
    play.until("title")


def test_her_puzzles_come_in_order_over_a_rematch_and_a_power_cut():
    settings = {"language": "en", "win": 2, "strict": 1, "version": "free", "topic": "tens"}
    play, targets = Playtest("pybadge", "play", puzzles=OWN, **settings), []
    for count in range(1, 5):
        play.until("search")
        targets.append(play.state()["target"])
        play.answer(1)
        assert play.phase == "right"
        if count == 2:
            play.until("over")
            play.wait(1500)
            play.choose("again")
        if count == 3:
            saved = play.nvm[:]
            play = Playtest("pybadge", "resume", play.nvm, puzzles=OWN, **settings)
    assert targets == [234, 6, 22, 234] and play.state()["topic"] == "own"
    for puzzles in (b"", OWN[:-1], packed_set(TEXT.replace("6, 22", "6, 14"))):
        assert Playtest("pybadge", "resume", saved[:], puzzles=puzzles, **settings).phase == "title"


def test_a_grid_of_another_size_leaves_nothing_of_the_last():
    play = Playtest("pybadge", "play", puzzles=OWN, mode="show")
    first = play.board.picture().copy()
    play.press("right", "left")
    assert play.board.picture() == first
