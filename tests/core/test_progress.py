from hypothesis import given
from hypothesis import strategies as st

from mathmaze_core.journey.progress import Progress

STAGES = range(1, 61)


def opened(progress, level):
    return [stage for stage in range(-1, 63) if progress.is_open(stage, level)]


@given(st.lists(st.tuples(st.integers(1, 60), st.integers(0, 3))))
def test_the_best_stars_are_kept(plays):
    packed, best = b"", {}
    for stage, stars in plays:
        progress = Progress(packed)
        progress.record(stage, stars)
        packed = progress.pack()
        best[stage] = max(best.get(stage, 0), stars)
    progress = Progress(packed)
    assert len(packed) <= 20
    assert [progress.stars(stage) for stage in STAGES] == [best.get(stage, 0) for stage in STAGES]
    assert [stage for stage in STAGES if progress.solved(stage)] == sorted(best)
    assert progress.total() == sum(best.values())
    assert progress.frontier() == min(60, max(best, default=0) + 1)


@given(st.binary(max_size=30), st.integers(1, 60))
def test_any_bytes_are_a_journey_that_can_go_on(packed, stage):
    progress = Progress(packed)
    others = [progress.stars(other) for other in STAGES if other != stage]
    progress.record(stage, 3)
    assert progress.stars(stage) == 3
    assert [progress.stars(other) for other in STAGES if other != stage] == others


def test_the_saved_form_stays():
    progress = Progress(b"")
    for stage, stars in ((1, 3), (2, 0), (3, 2), (7, 1)):
        progress.record(stage, stars)
    assert progress.pack() == bytes([4 + 1 * 5 + 3 * 25, 0, 2])


def test_a_level_opens_the_first_stage_of_as_many_worlds():
    assert opened(Progress(b""), 1) == [1]
    assert opened(Progress(b""), 5) == [1, 11, 21, 31, 41]


def test_a_stage_solved_without_a_star_opens_the_next():
    progress = Progress(b"")
    for stage in (10, 60):
        progress.record(stage, 0)
    assert opened(progress, 1) == [1, 10, 11, 60]


def test_the_figure_passes_over_stages_that_are_shut():
    progress = Progress(b"")
    progress.record(1, 1)
    assert [progress.next_open(stage, 1, 3) for stage in (1, 2, 11, 21)] == [2, 11, 21, 0]
    assert [progress.next_open(stage, -1, 3) for stage in (1, 2, 11, 21)] == [0, 1, 2, 11]
