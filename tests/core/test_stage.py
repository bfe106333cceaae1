"""A journey played with the core alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.puzzles import shipped
from mathmaze_core.journey.progress import Progress
from mathmaze_core.journey.puzzle import (
    NO_KEY,
    TOO_FEW_STEPS,
    TOO_MANY_STEPS,
    WRONG_DOOR,
)
from mathmaze_core.journey.stage import Guide, Stage
from mathmaze_core.maze.dice import Dice
from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP
from mathmaze_core.play.actions import GO_ON, HINT, HINTED, KEEP, PAUSE, PRESS, REFUSED, SKIP
from mathmaze_core.play.keys_for import keys_for


class Child:
    def __init__(self, stage, standing=0):
        self.stage = Stage(stage, [each for *_, each in shipped.puzzles(range(stage, stage + 1))])
        self.now = 0
        self.guide = Guide(self.stage, Dice(1), 0)
        self.stage.take_up(standing)

    def do(self, *actions):
        return [self.guide.act(0, action, self.now) for action in actions][-1]

    def wait(self, ms=12000):
        for _ in range(ms // 50):
            self.now += 50
            self.guide.tick(self.now)

    def walk(self, path):
        happened = self.do(PRESS, *keys_for(path, self.stage.puzzle.grid), PRESS)
        phase = self.guide.phase
        self.wait()
        return phase, happened

    def solve(self):
        phase, happened = self.walk(self.stage.solution())
        assert phase == "right" and happened & KEEP

    def hint(self):
        happened = self.do(PAUSE, HINT)
        assert bool(happened & KEEP) == bool(happened & HINTED)
        self.do(GO_ON)

    def miss(self):
        path = self.stage.solution()
        assert (
            self.walk(path[:-1] + bytes([path[-1] ^ (4 if self.stage.puzzle.card else 1)]))[0]
            == "wrong"
        )


def test_the_whole_journey():
    progress = Progress(b"")
    for stage in range(1, 61):
        assert progress.frontier() == stage
        assert progress.is_open(stage, 1) and not progress.is_open(stage + 1, 1)
        child = Child(stage)
        for puzzle in (1, 2, 3):
            assert (child.guide.phase, child.stage.round) == ("search", puzzle)
            child.solve()
        assert child.guide.phase == "over"
        progress.record(stage, sum(child.stage.stars))
    assert progress.total() == 180


def test_a_miss_or_a_hint_costs_that_puzzle_s_star_alone():
    child = Child(16)
    child.miss()
    assert (child.guide.phase, child.stage.round) == ("search", 1)
    child.solve()
    child.solve()
    child.do(PAUSE, HINT)
    child.solve()
    assert child.stage.stars == [False, True, False]


def test_slow_thinking_and_a_pause_cost_nothing():
    child = Child(16)
    child.wait(300_000)
    child.do(PAUSE, GO_ON)
    assert (child.guide.phase, child.stage.lit) == ("search", 0)
    child.solve()
    assert child.stage.stars == [True]


@pytest.mark.parametrize("stage, hints", [(1, [1, 4]), (18, [1, 2, 3, 4]), (41, [2, 3, 4])])
def test_after_two_misses_the_d_pad_takes_hints_that_each_tell_more(stage, hints):
    child = Child(stage)
    for _ in range(2):
        assert not child.stage.offers_hint() and not child.do(UP)
        child.miss()
    taken = []
    while child.stage.offers_hint():
        assert child.do(UP) & HINTED and child.guide.phase == "search"
        taken.append(child.stage.hints)
    assert taken == hints
    child.solve()
    assert (child.stage.hints, child.stage.offers_hint()) == (0, False)


def test_seeing_the_answer_solves_nothing():
    child = Child(16)
    child.do(PRESS, UP, PAUSE, SKIP)
    assert child.guide.phase == "answer"
    child.wait()
    assert (child.guide.phase, child.stage.round) == ("search", 1)
    child.solve()
    assert child.stage.stars == [False]


def test_the_small_grid_is_left_at_its_own_edge_and_can_be_walked_round():
    child = Child(1)
    child.do(PRESS, UP, UP)
    assert (child.stage.trace.path, child.stage.trace.way_out) == (bytes([UP]), UP)
    assert child.do(LEFT) == REFUSED
    child.do(DOWN, RIGHT, DOWN, RIGHT)
    assert (child.stage.trace.path, child.stage.trace.way_out) == (bytes([UP, RIGHT, DOWN]), RIGHT)


def test_a_rock_stops_a_step():
    bumps = 0
    for stage in range(24, 31):
        child = Child(stage)
        child.do(PRESS)
        for way, cell in ((UP, 7), (DOWN, 17), (LEFT, 11), (RIGHT, 13)):
            rock = cell in child.stage.puzzle.rocks
            bumps += rock
            assert (child.do(way) == REFUSED) == rock
            if not rock:
                child.do(way ^ 1)
            assert child.stage.trace.path == b""
    assert bumps


@pytest.mark.parametrize(
    "stage, fault", [(34, NO_KEY), (36, WRONG_DOOR), (41, TOO_FEW_STEPS), (41, TOO_MANY_STEPS)]
)
def test_a_right_sum_that_misses_the_twist_is_a_miss_with_its_own_reason(stage, fault):
    child = Child(stage)
    puzzle = child.stage.puzzle
    paths = [
        bytes(n >> 3 * step & 7 for step in range(size))
        for size in (2, 3, 4)
        for n in range(8**size)
    ]
    assert child.walk(next(path for path in paths if puzzle.fault(path) == fault))[0] == "wrong"
    assert (child.stage.fault, child.stage.misses, child.stage.stars) == (fault, 1, [])


def test_until_minus_is_taught_the_button_hands_the_path_in():
    for stage, phase in ((1, "right"), (10, "right"), (11, "trace")):
        child = Child(stage)
        assert child.do(PRESS, PRESS) == REFUSED
        child.do(child.stage.solution()[0] & 3, PRESS)
        assert (child.guide.phase, child.stage.trace.path) == (phase, child.stage.solution())


@given(st.lists(st.sampled_from(["solve", "miss", "hint"]), max_size=9))
def test_a_stage_that_is_left_after_every_move_ends_as_one_played_through(moves):
    whole, standing = Child(16), 0
    for move in [*moves, "solve", "solve", "solve"]:
        broken = Child(16, standing)
        for child in (whole, broken):
            getattr(child, move)()
        one, other = (
            (child.guide.phase, stage.round, stage.stars, stage.hints, stage.offers_hint())
            for child in (whole, broken)
            for stage in [child.stage]
        )
        assert one == other
        standing = broken.stage.standing()
        if whole.guide.phase == "over":
            break
    assert (whole.guide.phase, standing) == ("over", 0)


def test_any_byte_is_a_stage_that_can_be_finished():
    for standing in range(256):
        child = Child(1, standing)
        for _ in range(3 - len(child.stage.stars)):
            child.solve()
        assert child.guide.phase == "over"


@pytest.mark.parametrize(
    ("standing", "stars", "hints", "misses"),
    [(0b10_011_110, [True, False], 3, 2), (0b01_000_011, [True], 0, 1), (0, [], 0, 0)],
)
def test_the_saved_byte_stays(standing, stars, hints, misses):
    stage = Child(16, standing).stage
    assert (stage.stars, stage.hints, stage.misses) == (stars, hints, misses)
    assert (stage.round, stage.standing()) == (len(stars) + 1, standing)


def test_only_seeing_the_answer_in_the_pause_counts_as_a_hint_and_is_saved():
    child = Child(16)
    assert not child.do(SKIP) and not child.do(PAUSE, GO_ON) & HINTED
    assert child.do(PAUSE, SKIP) & (HINTED | KEEP) == HINTED | KEEP


def test_a_path_over_a_rock_or_past_a_small_grids_edge_is_off_the_grid():
    rocky, small = Child(24).stage.puzzle, Child(1).stage.puzzle
    rocky.rocks = [7]
    paths = (rocky, [UP, UP]), (small, [UP, UP]), (rocky, [DOWN] * 3)
    assert [puzzle.fault(bytes(path)) for puzzle, path in paths] == ["off-grid"] * 3
