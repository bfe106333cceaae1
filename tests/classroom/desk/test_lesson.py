from playwright.sync_api import expect

from classroom.classes.handing import handout

from ...running import mathmaze
from ..devices import Device, a_class
from .teacher import handout_in, pages_of, say


def test_a_preset_and_three_groups_reach_the_sheets_and_a_device(teacher, tmp_path):
    teacher.open(a_class("3a", "Olga", "Piet"), a_class("2b", "Anna", "Ben", "Cara"))
    teacher.go("lesson")
    teacher.field("grade", 2).check()
    teacher.enter("4711", "code")
    teacher.press("split")
    teacher.press("move_to", "Ben", "C")
    klass = teacher.klass("2b")
    assert [member.level for member in klass.pupils] == [2, 3, 2]
    assert teacher.klass("3a").desk == {}
    device = Device(handout(klass))
    assert device.seat(klass, 2).level(device.memory.settings, False) == 3

    teacher.press("print_sheets")
    sheets = teacher.print("make_pdf")
    (file := tmp_path / "2b.json").write_bytes(teacher.file_of("2b"))
    flags = ["--code", 4711, "--version", "green", "--class", file, "--out", tmp_path / "s.pdf"]
    assert mathmaze("worksheet", *flags).returncode == 0
    assert pages_of(sheets) == pages_of((tmp_path / "s.pdf").read_bytes())
    assert "Ben" in pages_of(sheets)[2] and "Level 3" in pages_of(sheets)[2]


def test_the_projector_shows_the_sheets_puzzles(teacher):
    teacher.open(a_class("2b", "Anna", "Ben"))
    teacher.go("lesson")
    teacher.field("grade", 4).check()
    teacher.enter("x7", "code")
    teacher.sees(say("refused_bad_code"))
    teacher.enter("7", "code")
    with teacher.page.expect_popup() as opened:
        teacher.press("open_projector")
    opened.value.wait_for_function("() => window.mathmaze?.state().phase === 'show'")
    state = opened.value.evaluate("mathmaze.state()")
    opened.value.close()
    assert (state["code"], state["level"], state["round"]) == (7, 5, 1)


def test_the_tablets_link_has_the_lesson_and_no_name(teacher):
    teacher.open(a_class("2b", "Anna", "Ben"))
    teacher.go("lesson")
    teacher.press("tablets")
    expect(teacher.page.get_by_alt_text(say("qr_code"))).to_be_visible()
    teacher.press("copy_link")
    link = teacher.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(teacher.url.removesuffix("desk.html") + "#start=race&")
    assert b"Anna" not in handout_in(link) and b"2b" in handout_in(link)
