"""She is quicker than Python, as she is whenever it is still starting."""

from playwright.sync_api import expect

from classroom.desk.lesson import lesson_of

from ..devices import Device, a_class
from .teacher import handout_in, say


def test_each_choice_builds_on_the_last(teacher):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("lesson")
    teacher.page.get_by_text(say("all_settings")).click()
    with teacher.ahead_of_python():
        teacher.field("grade", 1).check()
        expect(teacher.page.get_by_role("radio", name=say("topic_first"))).to_be_checked()
        teacher.page.get_by_role("radio", name=say("level_2")).check()
        expect(teacher.page.locator(".fields select").first).to_have_value("turns")
        teacher.field("sound").uncheck()
        teacher.field("sound").check()
    lesson = lesson_of(teacher.klass("2b"))
    assert [lesson[key] for key in ("topic", "level", "mode", "sound")] == ["sums", 2, "turns", 1]


def test_a_field_is_hers_until_she_leaves_it(teacher):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("lesson")
    teacher.page.get_by_text(say("all_settings")).click()
    teacher.field("passcode").press_sequentially("12")
    teacher.wait()
    teacher.page.keyboard.type("34")
    teacher.page.keyboard.press("Tab")
    teacher.wait()
    expect(teacher.page.locator(".notice")).to_have_count(0)
    assert lesson_of(teacher.klass("2b"))["passcode"] == "1234"
    teacher.go("classes")
    with teacher.ahead_of_python():
        teacher.enter("Anne", "name_of", 1)
        teacher.page.keyboard.type(" Mar")
    teacher.page.keyboard.type("ie\n")
    teacher.wait()
    assert teacher.klass("2b").member(1).name == "Anne Marie"


def test_what_she_pastes_while_results_are_counted_stays(teacher):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("homework")
    tablet = Device(class_size=1)
    teacher.field("results").fill(tablet.text())
    with teacher.ahead_of_python():
        teacher.button("take_results").click()
        teacher.field("results").fill("the next one")
    teacher.sees(say("no_records"))
    expect(teacher.field("results")).to_have_value("the next one")


def test_links_and_lists_wait_for_the_changes_before_them(teacher):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("homework")
    teacher.press("set_task")
    teacher.go("classes")
    with teacher.ahead_of_python():
        teacher.enter("3b", "class_title")
        teacher.enter("Ben", "newcomer")
        teacher.button("new_list").click()
    expect(teacher.field("names")).to_have_value("Anna\nBen")
    teacher.close()
    with teacher.ahead_of_python():
        teacher.enter("4b", "class_title")
        teacher.go("homework")
        teacher.button("link_for", "Anna").click()
    assert b"4b" in handout_in(teacher.page.evaluate("navigator.clipboard.readText()"))
