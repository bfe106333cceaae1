"""The other modes and the versions for small children, through the real screens."""

import pytest

from mathmaze_core.maze.dice import Dice
from mathmaze_core.maze.path import total_of
from mathmaze_core.play.modes import VERSIONS
from mathmaze_ui import colours
from mathmaze_ui.views import grid
from simulator.desktop.playtest import Playtest, keys_for

from ..running import ROUND_MODES
from ..soak.child import next_key


def begin(mode, **settings):
    play = Playtest(start="play", **{"mode": mode, "code": 7} | settings)
    play.until("search")
    return play


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("mode", ROUND_MODES)
def test_a_whole_game(mode, version):
    play, dice, cards, totals = begin(mode, version=version, win=3), Dice(1), set(), set()
    while play.phase != "over":
        assert play.board.now < 600_000
        if play.phase == "trace" and play.game.trace.path and play.game.trace.way_out is None:
            cards.add(play.state()["card"])
            totals.add("=" in play.app.scene.table.bar.sum)
        key = next_key(play.app, dice)
        play.run(play.hands.wait(200) if key is None else play.hands.press((key,)))
    scores = play.state()["scores"]
    assert (sum(scores) if mode == "together" else max(scores)) == 3
    assert cards == {"full": {"green", "red"}, "green": {"green"}, "any": {"any"}}.get(
        version, {None}
    )
    helped = mode == "practice" or (mode in ("turns", "together") and version != "full")
    assert totals == {helped and version != "free"}


def test_turns_have_no_clock_and_a_miss_passes_the_target_on():
    play = begin("turns", players=3, win=1)
    target = play.state()["target"]
    play.press("p2", "p3")
    assert play.phase == "search"
    play.press("p1")
    play.wait(200_000)
    play.press("up", "up", "up", "p1")
    play.until("search")
    assert (play.state()["turn"], play.state()["target"]) == (2, target)
    play.answer(2)
    # The lap is played out, so that everyone has had as many turns.
    for player in (2, 3, 1):
        play.answer(player, right=False)
    play.until("answer")
    play.answer(3)
    play.until("over")
    assert (play.state()["scores"], play.state()["winners"]) == ([0, 1, 1], [2, 3])


def test_together_nobody_is_ever_out():
    play = begin("together", win=2)
    play.answer(1, right=False)
    assert play.state()["error_card"] is None
    play.answer(1)
    play.answer(2)
    play.until("over")
    assert play.state()["winners"] == [1, 2]


def test_a_handicap():
    play = begin("race", win=3, win_2=1)
    for player in (1, 1, 2):
        play.answer(player)
    play.until("over")
    assert (play.state()["scores"], play.state()["winner"]) == ([2, 1], 2)


def test_practice_follows_the_child_and_is_remembered():
    play = begin("practice", win=20)
    for _ in range(3):
        play.answer(1)
    play.until("search")
    assert play.state()["level"] == 3
    assert Playtest(start="play", nvm=play.nvm, mode="practice").state()["level"] == 3
    missed = play.state()
    play.answer(1, right=False)
    play.answer(1)
    play.until("search")
    again = play.state()
    assert again["card"] == missed["card"] and abs(again["target"] - missed["target"]) <= 2
    play.press("menu", "right", "p2")
    play.until("search")
    assert play.state()["level"] == 2
    assert Playtest(start="play", nvm=play.nvm, mode="practice", level=5).state()["level"] == 5


def test_hints_come_in_steps_and_never_in_a_race():
    play = begin("practice", level=3)
    steps, table, shown = len(play.game.solution()), play.app.scene.table, []
    for _ in range(4):
        play.press("menu", "left", "p1")
        cards = [(grid.SHADES[card & grid.SHADE], card >> 4) for card in table.grid._ribbon]
        signs = [sides >> 4 * way & 15 > 3 for _, sides in cards for way in range(4)]
        shown.append(([paper for paper, _ in cards].count(colours.GOLD), sum(signs) // 2))
        assert (table.bar.name, table.bar.numbers) == ("steps", (steps,))
    assert shown == [(0, 0), (2, 1), (steps + 1, 0), (steps + 1, steps)]
    play = begin("robot")
    play.press("menu", "left", "p1")
    assert play.game.hints == 0


def robot_rounds(strength):
    play = begin("robot", robot=strength, win=20)
    waits = []
    while play.phase != "over":
        began = play.board.now
        play.until("trace")
        waits.append(play.board.now - began)
        play.until("right", "wrong")
        if play.phase == "wrong":
            play.until("search")
            play.press("menu", "right", "p1")
        play.until("search", "over")
    return sum(waits) / len(waits), play.game.mistakes[1]


def test_the_robot_thinks_and_errs_by_its_strength():
    (slow, slips), (middling, _), (quick, few) = [robot_rounds(n) for n in (1, 2, 3)]
    assert slow > middling > quick > 5000
    assert slips > few > 0


def test_the_robot_traces_a_step_at_a_time_and_nobody_can_meddle():
    play = begin("robot")
    play.press("p2")
    assert play.phase == "search"
    play.until("trace")
    lengths = []
    while play.phase == "trace":
        assert play.state()["answering"] == 2
        lengths.append(len(play.game.trace.path))
        play.press("up", "p2", "menu")
    assert sorted(set(lengths)) == list(range(len(play.game.solution()) + 1))


def test_free_asks_for_the_total_and_counts_a_route_once():
    play = begin("race", version="free")
    grid, route = play.game.dealer.grid, b"\0\0"
    play.press("p1", "down", "p1")
    assert play.state()["path"] == "D+"  # 3 - 5 would be below zero
    play.press("up", *keys_for(route, "p1"), *["up"] * (total_of(grid, route) + 1), "down", "p1")
    play.until("search")
    assert (play.state()["scores"], play.state()["target"]) == ([1, 0], None)
    play.press("p1", "p2", *keys_for(route, "p2"))
    assert (play.state()["answering"], play.game.trace.way_out) == (2, None)
    play.press("right", "up", "left", "up")
    play.hold("up", 1000)
    assert play.game.trace.guess == 7
    play.press("p2")
    play.until("search")
    assert (play.state()["scores"], play.state()["turn"]) == ([1, 0], 1)


def test_the_summary_counts_for_each_player():
    play = begin("race", win=1)
    steps = len(play.game.solution())
    play.answer(1, right=False)
    play.answer(2)
    play.until("over")
    cheer = play.board.picture()
    play.wait(5000)
    game = play.game
    assert (game.scores, game.mistakes, game.longest) == ([0, 1], [1, 0], [0, steps])
    assert play.board.picture() != cheer
