import io

import openpyxl
from playwright.sync_api import expect

from ..devices import a_class
from .teacher import pages_of, say

HOSTILE = "<img src=x onerror=alert(1)> & Co"


def names_in(klass):
    return {member.number: member.name for member in klass.present}


def test_a_typed_class_keeps_its_numbers_through_a_year(teacher):
    teacher.field("class_title").fill("2b")
    teacher.field("names").fill("Anna\nBen\nДими")
    teacher.sees(say("pupils_count", 3))
    teacher.press("make_class")
    teacher.sees(say("choose_grade"))
    teacher.go("classes")
    teacher.enter("Bella", "newcomer")
    teacher.sees(say("pupils_count", 4))
    teacher.enter(HOSTILE, "name_of", 2)
    teacher.press("mark_left", "Anna")
    assert names_in(teacher.klass("2b")) == {2: HOSTILE, 3: "Дими", 4: "Bella"}
    # Undoing keeps what she has done since.
    teacher.enter("Дима", "name_of", 3)
    teacher.press("undo")
    assert names_in(teacher.klass("2b")) == {1: "Anna", 2: HOSTILE, 3: "Дима", 4: "Bella"}
    [cards] = pages_of(teacher.print("pdf_name_cards"))
    assert "Дима" in cards and "Bella" in cards
    teacher.go("league")
    teacher.press("first_round")
    teacher.sees(HOSTILE)
    assert teacher.page.locator("img[src=x]").count() == 0


def test_a_dropped_register_is_corrected_before_it_counts(teacher):
    teacher.open(a_class("2b", "Anna Berg", "Ben Ortiz", "Cara Lee"))
    book, saved = openpyxl.Workbook(), io.BytesIO()
    rows = [("Name", "Notes"), ("Cara Lee", "dyslexia"), ("Bela Fox", ""), ("Anna Berg", "")]
    for row in rows:
        book.active.append(row)
    book.save(saved)
    teacher.drop(register=saved.getvalue())
    expect(teacher.page.locator(".tag")).to_have_text([say("change_left"), say("change_joined")])
    assert len(teacher.klass("2b").pupils) == 3
    teacher.field("names").fill(teacher.field("names").input_value().replace("Bela", "Bella"))
    teacher.press("use_list")
    assert names_in(teacher.klass("2b")) == {1: "Anna Berg", 3: "Cara Lee", 4: "Bella Fox"}
    assert b"dyslexia" not in teacher.file_of("2b")


def test_other_childrens_list_makes_a_second_class_and_she_points_at_its_names(teacher):
    teacher.open(a_class("2b", "Anna", "Ben"))
    before = teacher.file_of("2b")
    teacher.drop(register=b"Olga,asthma,Mrs Orlov\nPiet,none,Mr Post\nRosa,glasses,Mrs Ruiz\n")
    teacher.page.get_by_role("checkbox", name=say("name_column", 1)).check()
    teacher.press("go_on")
    teacher.sees(say("refused_other_children", 3, 3))
    teacher.field("list_for").select_option(label=say("new_class"))
    teacher.field("class_title").fill("3a")
    teacher.press("make_class")
    assert names_in(teacher.klass("3a")) == {1: "Olga", 2: "Piet", 3: "Rosa"}
    assert teacher.file_of("2b") == before


def test_the_name_that_she_gave_the_class_stays_when_she_drops_its_register(teacher):
    teacher.field("class_title").fill("2b")
    teacher.drop(register=b"Anna\nBen\n")
    teacher.sees(say("check_list"))
    teacher.press("make_class")
    assert names_in(teacher.klass("2b")) == {1: "Anna", 2: "Ben"}


def test_escape_closes_pages_that_the_browser_shows(teacher):
    teacher.open(a_class("2b", "Anna"))
    teacher.page.evaluate("standIn.showsPdfs = true")
    teacher.press("pdf_name_cards")
    expect(teacher.page.locator("dialog iframe[src^=blob]")).to_be_visible()
    expect(teacher.button("save_pdf")).to_be_focused()
    teacher.close()


def test_a_file_that_is_nothing_of_ours_is_named(teacher):
    teacher.drop(photo=b"\x89PNG\0\0\0\1" * 9, cut=b'{"checksum":"00000000","desk":{},"format":2')
    teacher.sees("photo: " + say("refused_register_unreadable"))
    teacher.sees("cut: " + say("refused_class_damaged"))
