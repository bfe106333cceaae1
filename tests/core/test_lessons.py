"""Which lessons a stage needs, and which a child's stars prove."""

from classroom.puzzles import shipped
from mathmaze_core.journey.lessons import LESSONS, lessons_in, next_lesson
from mathmaze_core.journey.progress import Progress, world_of
from mathmaze_core.journey.proven import FIRST_STAGES, proven


def having_solved(*stages):
    progress = Progress(b"")
    for stage in stages:
        progress.record(stage, 1)
    return progress


def test_each_lesson_is_first_needed_where_the_table_says():
    first = {}
    for stage in range(1, 61):
        for *_, puzzle in shipped.puzzles(range(stage, stage + 1)):
            for lesson in range(LESSONS):
                if lessons_in(puzzle) >> lesson & 1:
                    first.setdefault(lesson, stage)
    assert first == dict(enumerate(FIRST_STAGES))


def test_a_twist_is_taught_before_what_its_lesson_shows_in_passing():
    assert [next_lesson(wanted) for wanted in (0b1, 0b110, 0b11000111, 0b11110)] == [0, 2, 6, 3]


def test_a_later_stage_proves_the_signs_and_the_grid_but_only_its_own_stage_proves_a_twist():
    solved = (), (1,), (10,), (14,), (15,), (41,), (59,)
    known = [0, 0b1, 0b1, 0b11, 0b111, 0b10000111, 0b111]
    assert [proven(having_solved(*stages)) for stages in solved] == known


def test_a_journey_is_complete_only_with_its_first_and_last_stage():
    journeys = [having_solved(*range(*ends)) for ends in ((1, 61), (2, 61), (1, 60))]
    assert [journey.complete() for journey in journeys] == [True, False, False]
    assert (journeys[1].total(), journeys[0].next_open(60, -1, 1)) == (59, 59)


def test_a_world_has_ten_stages_and_every_stage_counts_its_stars():
    assert [world_of(stage) for stage in (1, 10, 11, 60)] == [1, 1, 2, 6]
    assert [having_solved(stage).total() for stage in (1, 59, 60)] == [1, 1, 1]
