import io
import zipfile

from playwright.sync_api import expect

from classroom.desk.lesson import for_devices, lesson_of
from classroom.saves import save_file
from tools.deploy.planner import manifest
from tools.deploy.settings_file import written

from ...tools.deploy.test_flash import firmware
from ..devices import a_class, answers_in
from .handheld import Handheld, new_drive
from .teacher import command, say


def commands_flags(teacher, folder, *titles):
    """The desk's lesson and classes, as files for a command."""
    (folder / "lesson.toml").write_bytes(written(for_devices(lesson_of(teacher.klass(titles[0])))))
    flags = ["--settings", folder / "lesson.toml"]
    for title in titles:
        (folder / title).write_bytes(teacher.file_of(title))
        flags += ["--class", folder / title]
    return flags


def deployed(teacher, folder, drive, *titles):
    for path, data in drive.items():
        (folder / "drive" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "drive" / path).write_bytes(data)
    command("deploy", folder / "drive", *commands_flags(teacher, folder, *titles))
    files = [path for path in (folder / "drive").rglob("*") if path.is_file()]
    return {path.relative_to(folder / "drive").as_posix(): path.read_bytes() for path in files}


def test_two_classes_share_a_handheld_whose_races_fill_the_league(teacher, tmp_path):
    teacher.open(a_class("3a", "Olga", "Piet"), a_class("2b", "Anna", "Benedict"))
    teacher.go("league")
    teacher.press("first_round")
    teacher.go("lesson")
    teacher.page.get_by_text(say("all_settings")).click()
    teacher.field("win").select_option("2")
    teacher.go("handhelds")
    teacher.field("sharing").select_option(label="3a")
    before = new_drive() | {"code.py": b"print('mine')", "notes/a.txt": b"hers"}
    teacher.write("CIRCUITPY", before)
    teacher.press("read_and_write")
    expect(teacher.page.locator(".turns .tick").first).to_contain_text(say("written"))
    drive = teacher.read("CIRCUITPY")
    assert drive == deployed(teacher, tmp_path, before, "2b", "3a")
    assert drive["mathmaze_backup_1/code.py"] == b"print('mine')"
    assert not any(b"Benedict" in data or b"Olga" in data for data in drive.values())

    teacher.plugged_in = handheld = Handheld(drive)
    handheld.race(1, winner=2, loser=1)
    handheld.race(2, winner=1, loser=2)
    # Reading the drive may outlast her click, and a chooser then needs another.
    teacher.page.evaluate("standIn.clickIsFresh = false")
    teacher.press("read_and_write")
    teacher.press("go_on")
    turn = teacher.page.locator(".turns .tick", has_text=say("taken", "3a", 2, 1))
    expect(turn).to_contain_text(say("taken", "2b", 2, 1))
    teacher.page.evaluate("standIn.clickIsFresh = true")
    assert answers_in(teacher.klass("2b")) == {"Benedict": 2}
    assert answers_in(teacher.klass("3a")) == {"Olga": 2}
    assert teacher.read("CIRCUITPY")["classes.bin"] != drive["classes.bin"]
    teacher.press("read_only")
    teacher.sees(say("taken_before", "2b"))
    teacher.go("league")
    expect(teacher.page.locator("[aria-pressed=true]")).to_have_text("Benedict")
    teacher.go("handhelds", "3a")
    expect(teacher.page.locator(".turns li")).to_have_count(0)
    teacher.press("read_and_write")
    teacher.sees(say("refused_class_taken_off", "2b"))


def test_an_update_removes_what_deploy_would(teacher, tmp_path):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("handhelds")
    old = {"lib/gone/deep/old.mpy": b"old", "boards/old.mpy": b"older"}
    listed = manifest.written({manifest.entry(*file) for file in old.items()})
    before = new_drive("C3") | old | {manifest.NAME: listed, "lib/gone/deep/._old.mpy": b"twin"}
    teacher.write("CIRCUITPY", before)
    teacher.press("read_and_write")
    expect(teacher.page.locator(".turns li").first).to_contain_text(say("silent"))
    drive = teacher.read("CIRCUITPY")
    assert drive == deployed(teacher, tmp_path, before, "2b") and not old.keys() & drive.keys()


def test_a_wrong_folder_and_a_silent_port_get_a_plain_word(teacher):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("handhelds")
    teacher.write("CIRCUITPY", {"letter.txt": b"Dear parents"})
    teacher.press("read_and_write")
    teacher.sees(say("refused_not_a_drive"))
    assert teacher.read("CIRCUITPY") == {"letter.txt": b"Dear parents"}
    teacher.press("read_only")
    expect(teacher.page.locator(".turns .warning").first).to_contain_text(say("silent"))


def test_the_zip_and_the_uf2_are_the_commands(teacher, tmp_path):
    teacher.open(a_class("2b", "Anna"))
    teacher.go("handhelds")
    teacher.field("board").select_option("pico_lcd")
    names = zipfile.ZipFile(io.BytesIO(teacher.download("get_zip"))).namelist()
    assert "code.py" in names and save_file.PATH not in names
    teacher.field("with_saves").check()
    zipped = zipfile.ZipFile(io.BytesIO(teacher.download("get_zip")))
    files = {name: zipped.read(name) for name in zipped.namelist()}
    assert files | new_drive() == deployed(teacher, tmp_path, new_drive(), "2b")

    (tmp_path / "in.uf2").write_bytes(firmware())
    with teacher.page.expect_download() as download:
        teacher.drop(firmware=firmware())
    flags = ["--board", "pico_lcd", "--firmware", tmp_path / "in.uf2", "--out", tmp_path / "a.uf2"]
    command("build", *flags, *commands_flags(teacher, tmp_path, "2b"))
    assert download.value.path().read_bytes() == (tmp_path / "a.uf2").read_bytes()
