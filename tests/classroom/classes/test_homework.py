from classroom.classes import class_file
from classroom.classes.handing import handout
from classroom.classes.homework import progress, set_task
from classroom.puzzles import shipped
from mathmaze_core.journey.stage import Stage

from ..devices import DAY, Device, a_class, paste


def at_home(klass, number, task):
    return Device(handout(klass, only=number, task=task), browser=True)


def result(device, klass, number):
    return device.text(device.handout(klass).seats(bytes([number])))


def test_a_result_is_short_counts_once_and_shows_who_has_done_the_task():
    klass = a_class("2b", "Anna", "Ben", "Cara")
    task = set_task(klass, "cards", 5, DAY, {"level": 2})
    twins, phone = at_home(klass, 1, task), at_home(klass, 2, task)
    twins.play(klass, 1, 2, right=False)
    assert twins.play(klass, 1, 5).homework == (5, 5)
    annas = result(twins, klass, 1)
    twins.hand(handout(klass, only=2, task=task))
    assert twins.play(klass, 2, 1).homework == (1, 5)
    phone.play(klass, 2, 2)
    assert len(annas) < 200 and paste(klass, annas).pupils == {1}
    pasted = annas + result(twins, klass, 2) + result(phone, klass, 2)
    assert [paste(klass, pasted).answers for _ in range(2)] == [3, 0]
    later = set_task(klass, "cards", 1, DAY)
    twins.hand(handout(klass, only=1, task=later))
    assert twins.seat(klass, 1).homework == (0, 1)
    twins.play(klass, 1)
    paste(klass, result(twins, klass, 1))
    klass = class_file.parse(class_file.packed(klass))
    assert [progress(klass, one) for one in klass.tasks] == [{1: 5, 2: 3, 3: 0}, {1: 1, 2: 0, 3: 0}]
    assert paste(a_class("2a", 3), annas).others == {klass.mark: "2b"}


def test_a_task_of_stages_counts_only_whole_stages():
    klass = a_class("2b", "Anna")
    home = at_home(klass, 1, set_task(klass, "stages", 3, DAY))
    markbook = home.play(klass, 1, 3)
    stage = Stage(1, [puzzle for *_, puzzle in shipped.puzzles(range(1, 2))])
    for done in (0, 0, 1):
        home.answer(markbook, stage)
        assert markbook.homework == (done, 3)
