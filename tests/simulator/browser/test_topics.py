"""Each topic, and a teacher's own puzzles, by touch."""

import pytest

from classroom.links.address import address
from classroom.puzzles.own.review import packed_set
from classroom.puzzles.paths import parse_path
from mathmaze_core.maze.topics import TOPICS
from tools.cli.main import main

from .player import Fingers, solution

_OWN = "3 1 4\n1 5 9\n2 6 8\n= 45 x, 14"


@pytest.mark.parametrize("topic", TOPICS)
def test_a_race_is_won(restart, topic):
    tab = restart(f"start=race&code=7&win=2&topic={topic}")
    for drag in (False, True):
        Fingers(tab).answer(solution(tab.until("search")), 2, drag)
    assert tab.until("over").items() >= {"topic": topic, "scores": [0, 2]}.items()


def test_her_own_puzzles_travel_in_a_link_whatever_topic_was_chosen(restart):
    link = address({"mode": "practice", "topic": "tens"}, puzzles=packed_set(_OWN))
    tab = restart(link)
    assert tab.until("search").items() >= {"topic": "own", "target": 45}.items()
    Fingers(tab).answer(parse_path("R*"))
    assert tab.state()["scores"] == [1]
    tab.fill_in()
    assert link.partition("puzzles=")[2] in tab.page.input_value("#link")
    tab.close_dialog("#play")
    assert tab.until("search")["topic"] == "own" and tab.notices() == []
    tab.go(link[:-4])
    assert "its puzzles are missing" in tab.notices()[0]


def test_a_page_is_built_with_her_puzzles(open_tab, tmp_path):
    (tmp_path / "own.txt").write_text(_OWN)
    out = tmp_path / "page.html"
    assert main(["web", "--out", str(out), "--puzzles", str(tmp_path / "own.txt")]) == 0
    assert open_tab("start=race", url=out.as_uri()).until("search")["target"] == 45
