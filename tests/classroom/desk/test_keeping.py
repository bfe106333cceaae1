"""Her data is safe."""

from classroom.classes import class_file, enrolling

from ..devices import a_class
from .conftest import SCREEN
from .teacher import Teacher, say


def names(file):
    return [member.name for member in class_file.parse(file).present]


def add(teacher, name, count):
    teacher.enter(name, "newcomer")
    teacher.sees(say("pupils_count", count))


def test_her_own_file_follows_the_desk_and_the_desk_follows_the_command(teacher):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("classes")
    add(teacher, "Ben", 2)
    teacher.sees(say("not_saved", "2b"))
    teacher.press("save_class", "2b")
    add(teacher, "Cara", 3)
    teacher.sees(say("saved_in", "2b.json"))
    klass = class_file.parse(teacher.read("home")["2b.json"])
    enrolling.add(klass, "Dora")
    teacher.write("home", {"2b.json": class_file.packed(klass)})
    teacher.page.evaluate("dispatchEvent(new Event('focus'))")
    teacher.sees(say("pupils_count", 4))

    # Both have changed, so she is asked, and the other version is in the bin.
    enrolling.add(klass, "Emil")
    teacher.write("home", {"2b.json": class_file.packed(klass)})
    teacher.enter("Finn", "newcomer")
    teacher.press("keep_desk")
    teacher.sees(say("saved_in", "2b.json"))
    assert names(teacher.read("home")["2b.json"]) == ["Anna", "Ben", "Cara", "Dora", "Finn"]
    teacher.press("bin")
    teacher.press("restore")
    assert names(teacher.file_of("2b"))[-1] == "Emil"


def test_an_older_copy_replaces_nothing_unless_she_says_so(teacher):
    teacher.open(klass := a_class("2b", "Anna"))
    teacher.go("classes")
    add(teacher, "Ben", 2)
    teacher.drop(backup=class_file.packed(klass))
    teacher.sees(say("two_versions", "2b", 0, 0))
    teacher.close()
    teacher.sees(say("opened", "backup"))
    assert names(teacher.file_of("2b")) == ["Anna", "Ben"]


def test_a_deleted_class_comes_back_whole(teacher):
    teacher.open(a_class("2b", "Anna"))
    file = teacher.file_of("2b")
    teacher.go("classes")
    teacher.press("delete_class")
    teacher.sees(say("welcome"))
    teacher.press("undo")
    assert teacher.file_of("2b") == file


def test_a_full_or_cleared_storage_loses_nothing_that_is_on_the_screen(teacher):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("classes")
    teacher.page.evaluate("standIn.full = true")
    add(teacher, "Ben", 2)
    teacher.sees(say("not_stored", "2b"))
    leaving = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert not teacher.page.evaluate(leaving)
    teacher.page.evaluate("standIn.full = false")
    add(teacher, "Cara", 3)
    teacher.sees(say("not_saved", "2b"))
    teacher.page.evaluate("standIn.empty(false)")
    teacher.sees(say("not_stored", "2b"))
    add(teacher, "Dora", 4)
    assert names(teacher.file_of("2b")) == ["Anna", "Ben", "Cara", "Dora"]


def test_two_tabs_lose_nothing(teacher):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("classes")
    second = Teacher(teacher.page.context, teacher.url)
    # Its Python is still starting, so the first tab overtakes this change.
    second.enter("Ben", "newcomer")
    teacher.enter("Cara", "newcomer")
    for tab in (teacher, second):
        tab.sees(say("pupils_count", 3))
    second.page.close()
    assert sorted(names(teacher.file_of("2b"))) == ["Anna", "Ben", "Cara"]


def test_as_a_file_with_no_pickers_it_asks_the_network_for_nothing_and_says_so(chromium, site):
    with chromium.new_context(**SCREEN) as context:
        closed = Teacher(context, (site / "desk.html").as_uri())
        closed.field("class_title").fill("2b")
        closed.field("names").fill("Anna\nBen")
        closed.page.close()
        teacher = Teacher(context, closed.url)
        teacher.press("make_class")
        teacher.go("handhelds")
        teacher.sees(say("no_picker"))
        teacher.sees(say("no_serial"))
        assert names(teacher.download("save_class", "2b")) == ["Anna", "Ben"]
        teacher.sees(say("saved"))
        teacher.go("homework")
        teacher.press("set_task")
        teacher.sees(say("no_site"))
        assert teacher.faults == []
        assert {url.partition(":")[0] for url in teacher.requests} <= {"file", "blob", "data"}
    assert (site / "desk.html").stat().st_size <= 15e6
