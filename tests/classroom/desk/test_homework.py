from playwright.sync_api import expect

from classroom.classes.handing import handout

from ...simulator.browser.browser import Tab
from ...simulator.browser.player import Fingers, solution
from ..devices import Device, a_class, answers_in
from .teacher import handout_in, pages_of, say


def result_of(klass, handed, pupil, cards):
    home = Device(handed, browser=True)
    home.play(klass, pupil, cards)
    return home.text(home.handout(klass).seats(bytes([pupil])))


def paste(teacher, text):
    teacher.dismiss()
    teacher.field("results").fill(text)
    teacher.press("take_results")


def test_homework_goes_out_by_link_and_comes_back_once(teacher):
    ours, second, strangers = (a_class(title, "Anna", "Ben") for title in ("2b", "3a", "4c"))
    teacher.open(second, ours)
    teacher.go("homework")
    teacher.press("set_task")
    results = []
    for pupil, name, cards in ((1, "Anna", 5), (2, "Ben", 2)):
        teacher.press("link_for", name)
        link = teacher.page.evaluate("navigator.clipboard.readText()")
        assert name not in link and name.encode() not in handout_in(link)
        results.append(result_of(ours, handout_in(link), pupil, cards))
    [slips] = pages_of(teacher.print("pdf_slips"))
    assert "Anna" in slips and say("task_cards", 5) in slips
    assert b'data-address="start=practice' in teacher.download("page_to_mail")

    others = [result_of(klass, handout(klass), 2, 1) for klass in (second, strangers)]
    paste(teacher, "Dear teacher,\n" + "Regards\n".join([*results, results[0], *others]))
    teacher.sees(say("taken", "2b", 7, 2))
    teacher.sees(say("another_class", "4c"))
    expect(teacher.page.locator(".reached")).to_have_text([say("done"), "2/5"])
    teacher.drop(one=results[0].encode(), other=results[1].encode())
    teacher.sees(say("taken_before", "2b"))
    paste(teacher, results[0][:-15])
    teacher.sees(say("result_cut"))
    assert answers_in(teacher.klass("2b")) == {"Anna": 5, "Ben": 2}
    assert answers_in(teacher.klass("3a")) == {"Ben": 1}

    teacher.press("delete_task")
    assert teacher.klass("2b").tasks == []
    teacher.press("undo")
    teacher.sees(say("done_count", 1, 2))


def test_a_child_plays_her_link_in_the_games_page_and_sends_the_result(teacher, chromium):
    teacher.open(a_class("2b", "Anna", "Ben"))
    teacher.go("lesson")
    teacher.field("grade", 3).check()
    teacher.go("homework")
    teacher.field("how_many").select_option("3")
    teacher.press("set_task")
    teacher.press("link_for", "Ben")
    with chromium.new_context(has_touch=True) as home:
        tab = Tab(home, teacher.page.evaluate("navigator.clipboard.readText()"))
        for _ in range(3):
            state = tab.until("search")
            Fingers(tab).answer(solution(state))
        assert state["topic"] == "times"
        tab.wait(8000)
        result = tab.download("#result [data-way=save]").read_bytes()
    teacher.drop(result=result)
    expect(teacher.page.locator(".reached")).to_have_text(["0/3", say("done")])


def test_records_that_name_no_class_go_only_where_she_says(teacher):
    teacher.open(a_class("3a", "Olga"), a_class("2b", "Anna"))
    tablet = Device(class_size=5)
    tablet.play(None, 1, 3)
    teacher.go("homework")
    paste(teacher, tablet.text())
    teacher.press("yes")
    teacher.sees(say("taken", "2b", 3, 1))
    tablet.play(None, 1, 1)
    teacher.go("homework", "3a")
    paste(teacher, tablet.text())
    assert answers_in(teacher.klass("2b")) == {"Anna": 4}
    assert answers_in(teacher.klass("3a")) == {}
