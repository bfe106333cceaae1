"""Classes in a browser, and homework."""

from classroom.classes import class_file
from classroom.classes.handing import handout
from classroom.classes.homework import progress, set_task
from classroom.links.address import address, with_address
from tests.classroom.devices import DAY, a_class
from tools.cli.main import main

from .player import Fingers, answer_by_keys, solution
from .teacher import answers_read

_SHARE = "navigator.share = async ({ text }) => { window.shared = text; };"


def test_a_page_is_built_with_its_class_and_no_name(open_tab, tmp_path):
    klass, out = a_class("2b", "Anna", "Zebedee"), tmp_path / "page.html"
    class_file.save(tmp_path / "2b.class", klass)
    assert main(["web", "--out", str(out), "--class", str(tmp_path / "2b.class")]) == 0
    assert "Zebedee" not in out.read_text(encoding="utf-8")
    tab = open_tab("start=practice&code=7&class_size=0", url=out.as_uri())
    Fingers(tab).touch("pupil-2")
    answer_by_keys(tab)
    assert answers_read(klass, tab.records()) == {2: 1}


def test_any_number_of_classes_share_a_browser(restart):
    classes, tab = [a_class(title, 30) for title in "abcde"], restart()
    for number, klass in enumerate(classes, 1):
        tab.go(address({"mode": "practice", "code": 7}, handout(klass, receipts=False)))
        Fingers(tab).touch(f"pupil-{number}")
        answer_by_keys(tab)
    tab.go("start=practice&class=&class_size=0")
    assert [name for name in tab.areas() if name.startswith("class-")]
    tab.page.click("#teacher")
    for left in range(5, 0, -1):
        assert tab.page.locator("#class-list li").count() == left
        tab.page.locator("#class-list button").first.click()
    tab.close_dialog("#panel .cross")
    records = tab.records()
    assert [answers_read(klass, records) for klass in classes] == [{n + 1: 1} for n in range(5)]


def test_homework_ends_in_send_to_my_teacher(open_tab):
    klass = a_class("2b", 30)
    task = set_task(klass, "cards", 2, DAY)
    tab = open_tab(address({}, handout(klass, receipts=False)), before=_SHARE)
    link = address({"mode": "practice"}, handout(klass, only=7, task=task, receipts=False))
    assert len(link) < 80
    tab.go(link)
    Fingers(tab).answer(solution(tab.until("search")))
    tab.reload()
    assert tab.page.inner_text("#task") == "1/2"
    Fingers(tab).answer(solution(tab.until("search")))
    assert not tab.page.is_visible("#sending"), "the verdict is seen first"
    tab.wait(8000)
    assert tab.page.inner_text("#sending h2") == "Homework done!"
    tab.page.click("text=Send to my teacher")
    result = tab.page.evaluate("shared")
    assert result == tab.download("#result [data-way=save]").read_text()
    assert len(result) < 300
    assert answers_read(klass, result) == {7: 2}
    assert progress(klass, task)[7] == 2
    tab.close_dialog("#sending .cross")
    tab.go("start=practice")
    assert "pupil-12" in tab.areas(), "the whole class is still in the browser"


def test_one_page_to_mail_asks_who_is_doing_the_homework(open_tab, page_file, tmp_path):
    klass = a_class("2b", 9)
    handed = handout(klass, task=set_task(klass, "stages", 1, DAY), receipts=False)
    mailed = tmp_path / "homework.html"
    mailed.write_bytes(with_address(page_file.read_bytes(), address({"stage": 2}, handed)))
    tab = open_tab(url=mailed.as_uri())
    fingers = Fingers(tab)
    fingers.touch("pupil-3")
    for _ in range(3):
        fingers.answer(solution(tab.until("search")))
    tab.wait(20_000)
    assert answers_read(klass, tab.download("#result [data-way=save]").read_text()) == {3: 3}


def test_a_link_that_is_cut_short_says_so(restart):
    tab = restart(address({"mode": "practice"}, handout(a_class("2b", 9), only=7))[:-3])
    [notice] = tab.notices()
    assert "cut short" in notice
