from playwright.sync_api import expect

from classroom.classes.handing import handout
from classroom.links.address import link_text
from classroom.puzzles.own.review import packed_set, review

from ..devices import Device, a_class
from .handheld import new_drive
from .teacher import command, handout_in, pages_of, say


def test_a_preset_and_three_groups_reach_the_sheets_and_a_device(teacher, tmp_path):
    teacher.open(a_class("3a", "Olga", "Piet"), a_class("2b", "Anna", "Ben", "Cara"))
    teacher.go("lesson")
    teacher.field("grade", 1).check()
    teacher.page.get_by_role("radio", name=say("level_2")).check()
    teacher.enter("4711", "code")
    teacher.press("split")
    teacher.press("move_to", "Ben", "C")
    teacher.sees(say("levels_of_groups", "1, 2, 3"))
    klass = teacher.klass("2b")
    assert [member.level for member in klass.pupils] == [2, 3, 2]
    assert teacher.klass("3a").desk == {}
    device = Device(handout(klass))
    assert device.seat(klass, 2).level(device.memory.settings, False) == 3

    teacher.press("print_sheets")
    sheets = teacher.print("make_pdf")
    (file := tmp_path / "2b.json").write_bytes(teacher.file_of("2b"))
    flags = ["--code", 4711, "--version", "green", "--class", file, "--out", tmp_path / "s.pdf"]
    command("worksheet", *flags)
    assert pages_of(sheets) == pages_of((tmp_path / "s.pdf").read_bytes())
    assert "Ben" in pages_of(sheets)[2] and "Level 3" in pages_of(sheets)[2]


def test_the_projector_shows_the_sheets_puzzles(teacher):
    teacher.open(a_class("2b", "Anna", "Ben"))
    teacher.go("lesson")
    teacher.field("grade", 4).check()
    teacher.enter("x7", "code")
    teacher.sees(say("refused_bad_code"))
    teacher.field("code").fill("7")
    with teacher.page.expect_popup() as opened:
        teacher.press("open_projector")
    opened.value.wait_for_function("() => window.mathmaze?.state().phase === 'show'")
    state = opened.value.evaluate("mathmaze.state()")
    opened.value.close()
    assert (state["code"], state["topic"], state["round"]) == (7, "divide", 1)


def test_the_tablets_link_has_the_lesson_and_no_name(teacher):
    teacher.open(a_class("2b", "Anna", "Ben"))
    teacher.go("lesson")
    teacher.press("tablets")
    expect(teacher.page.get_by_alt_text(say("qr_code"))).to_be_visible()
    teacher.press("copy_link")
    link = teacher.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(teacher.url.removesuffix("desk.html") + "#start=race&")
    assert b"Anna" not in handout_in(link) and b"2b" in handout_in(link)


def test_her_own_puzzles_are_reviewed_as_she_types_and_reach_every_place(teacher):
    text = "3 1 4\n1 5 9\n2 6 8\n= 14"
    teacher.open(a_class("2b", "Anna"))
    teacher.drop(puzzles=f"{text}, 500".encode("utf-16"))
    teacher.sees(say("ways", review(text).grids[0].targets[0].ways, "5 + 9 = 14"))
    teacher.sees(say("no_way"))
    teacher.press("use_own")
    assert teacher.klass("2b").desk == {}
    teacher.close()
    teacher.press("own_puzzles")
    teacher.field("own_puzzles").fill(text)
    teacher.press("use_own")
    teacher.press("print_sheets")
    assert "5 + 9" in pages_of(teacher.print("make_pdf"))[-1]
    teacher.close()
    teacher.go("homework")
    teacher.press("set_task")
    assert f"puzzles={link_text(packed_set(text))}".encode() in teacher.download("page_to_mail")
    teacher.go("handhelds")
    teacher.write("CIRCUITPY", new_drive("B2"))
    teacher.press("read_and_write")
    assert teacher.read("CIRCUITPY")["puzzles.bin"] == packed_set(text)
