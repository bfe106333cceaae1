"""`mathmaze deploy --settings`."""

import tomllib

import pytest

from tests.tools.deploy.test_deploy import aged, assert_refused, fill, make_drive, runner, touched
from tools.deploy.planner.settings import keys, merged
from tools.deploy.settings_file import read

VALUES = {"level": 3, "language": "bg"}
LEVEL, LANGUAGE = "MATHMAZE_LEVEL = 3", 'MATHMAZE_LANGUAGE = "bg"'


@pytest.fixture
def deploy(monkeypatch, capsys, tmp_path):
    return runner(monkeypatch, capsys, tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "old, new",
    [
        ('# клас…\nPIN = "007"', f'{LEVEL}\n{LANGUAGE}\n# клас…\nPIN = "007"'),
        ("A = 1\nmathmaze_level: “1”  # лесно\n", f"{LANGUAGE}\nA = 1\n{LEVEL}  # лесно\n"),
        ("MATHMAZE_LEVEL = 1\nMATHMAZE_LEVEL = 2\n", f"{LANGUAGE}\n{LEVEL}\n"),
        ("# MATHMAZE_LEVEL = 1\n", f"{LEVEL}\n{LANGUAGE}\n# MATHMAZE_LEVEL = 1\n"),
        ("MATHMAZE_WIN=07\n", f"{LEVEL}\n{LANGUAGE}\nMATHMAZE_WIN=07\n"),
        ("A = 1\n[t]\nMATHMAZE_LEVEL = 1\nB = 2", f"{LEVEL}\n{LANGUAGE}\nA = 1\n[t]\nB = 2"),
    ],
)
def test_only_our_keys_change_and_unicode_becomes_utf8(old, new, end, encoding):
    old = old.replace("\n", end).encode(encoding)
    new = new.replace("\n", end).encode("cp1251" if encoding == "cp1251" else "utf-8")
    assert merged(old, VALUES) == new
    assert merged(new, VALUES) == new
    values, problems = read(new, 4)
    assert VALUES.items() <= values.items() and not problems


def test_a_sloppy_file_arrives_as_clean_toml(deploy, tmp_path):
    text = "mathmaze_mode = “Turns”\r\nMATHMAZE_SOUND = no\r\nMATHMAZE_CODE = 0042\r\n"
    text += 'MATHMAZE_PIN_UP = gp2\r\nSECRET = "not for the drives"\r\n'
    given = fill(tmp_path, {"class.toml": text.encode("utf-16")}) / "class.toml"
    drive = make_drive(tmp_path / "d", files={"settings.toml": b'SSID = "007"\n[t]\nA = 1\n'})
    assert deploy(drive, "--settings", given).status == 0
    assert tomllib.loads((drive / "settings.toml").read_text()) == {
        "MATHMAZE_MODE": "turns",
        "MATHMAZE_SOUND": 0,
        "MATHMAZE_CODE": 42,
        "MATHMAZE_PIN_UP": "GP2",
        "SSID": "007",
        "t": {"A": 1},
    }
    assert deploy(aged(drive), "--settings", given).status == 0
    assert touched(drive) == []


@pytest.mark.parametrize(
    "text, words",
    [
        (b"MATHMAZE_LEVEL = 9", "class.toml: MATHMAZE_LEVEL = 9 is wrong; allowed: 1-5"),
        (b"MATHMAZE_LEVL = 2", "is no setting; the nearest allowed is MATHMAZE_LEVEL"),
        (b"#" * 70_000, "class.toml: it is larger than 64 KB"),
        (None, "cannot read"),
    ],
    ids=["value", "key", "size", "missing"],
)
def test_a_file_with_problems_is_refused(deploy, tmp_path, text, words):
    fill(tmp_path, {"class.toml": text} if text else {})
    drive = aged(make_drive(tmp_path / "d"))
    ran = deploy(drive, "--settings", tmp_path / "class.toml")
    assert (ran.status, ran.err.count("\n"), touched(drive)) == (2, 1, [])
    assert words in ran.err


def test_a_drive_whose_file_is_too_large_is_refused(deploy, tmp_path):
    given = fill(tmp_path, {"class.toml": LEVEL.encode()}) / "class.toml"
    drive = make_drive(tmp_path / "d", files={"settings.toml": b"#" * 65_530})
    assert_refused(deploy, drive, "settings.toml is too large", "--settings", given)


def test_problems_already_on_the_drive_are_warned_of(deploy, tmp_path):
    ran = deploy(make_drive(tmp_path / "d", files={"settings.toml": b"MATHMAZE_WIN = 0"}))
    assert ran.status == 0 and "settings.toml: MATHMAZE_WIN = 0 is wrong" in ran.err


@pytest.mark.parametrize("first, second", [("utf-8", "utf-16"), ("utf-16", "utf-8")])
def test_a_file_in_two_encodings_keeps_every_key(first, second):
    old = 'SSID = "2b"\r\nMATHMAZE_WIN = 2\r\n'.encode(first)
    old += "MATHMAZE_LEVEL = 1\r\nA = 12\r\n".encode(second)
    assert tomllib.loads(merged(old, {"level": 3}).decode()) == {
        "SSID": "2b",
        "MATHMAZE_WIN": 2,
        "MATHMAZE_LEVEL": 3,
        "A": 12,
    }


def test_every_key_of_ours_can_be_removed_and_no_other_line():
    others = b"Math Maze settings for class 2b\nLOG_LEVEL = 3\n"
    old = others + b"mathmaze_lock = 1\nMATHMAZE_WIN = 99\nMATHSMAZE_LEVEL = 3\n"
    assert keys(old) == ["MATHMAZE_LOCK", "MATHMAZE_WIN", "MATHSMAZE_LEVEL"]
    assert merged(old, {}, keys(old)) == others


def test_a_title_and_notepads_txt_do_not_block_a_deploy(deploy, tmp_path):
    fill(tmp_path, {"class.toml.txt": f"Math Maze settings for class 2b\n{LEVEL}".encode()})
    drive = make_drive(tmp_path / "d")
    ran = deploy(drive, "--settings", tmp_path / "class.toml")
    assert ran.status == 0 and "class.toml.txt is read" in ran.err
    assert (drive / "settings.toml").read_text() == f"{LEVEL}\n"


def test_keys_that_only_the_drive_has_are_named_and_can_be_removed(deploy, tmp_path):
    given = fill(tmp_path, {"class.toml": f"{LEVEL}\nMATHMAZE_LOCK = 1".encode()}) / "class.toml"
    drive = make_drive(tmp_path / "d", files={"settings.toml": b"A = 1\nMATHMAZE_LEVL = 2\n"})
    deploy(drive, "--settings", given)
    given.write_text(LEVEL)
    ran = deploy(aged(drive), "--settings", given)
    assert "still has MATHMAZE_LOCK, MATHMAZE_LEVL" in ran.err and "--replace-settings" in ran.err
    assert (ran.status, touched(drive)) == (0, [])
    ran = deploy(drive, "--settings", given, "--replace-settings")
    assert "removed MATHMAZE_LOCK, MATHMAZE_LEVL" in ran.out and "warning" not in ran.err
    assert (drive / "settings.toml").read_text() == f"{LEVEL}\nA = 1\n"
    given.write_text("# nothing any more")
    assert "still has MATHMAZE_LEVEL" in deploy(drive, "--settings", given).err
    deploy(drive, "--settings", given, "--replace-settings")
    assert (drive / "settings.toml").read_text() == "A = 1\n"
    assert "needs --settings" in deploy(drive, "--replace-settings").err


def test_wiring_is_removed_only_by_a_file_that_speaks_of_wiring(deploy, tmp_path):
    given = fill(tmp_path, {"class.toml": LEVEL.encode()}) / "class.toml"
    drive = make_drive(tmp_path / "d", files={"settings.toml": b"MATHMAZE_SCREEN_FLIP = 1\n"})
    ran = deploy(drive, "--settings", given, "--replace-settings")
    assert "keeps its own wiring: MATHMAZE_SCREEN_FLIP" in ran.err
    assert "FLIP" in (drive / "settings.toml").read_text()
    given.write_text("MATHMAZE_SCREEN = st7789")
    deploy(drive, "--settings", given, "--replace-settings")
    assert (drive / "settings.toml").read_text() == 'MATHMAZE_SCREEN = "st7789"\n'


@pytest.mark.parametrize(
    "name, beside, words",
    [
        ("settings.toml.txt", b"", "settings.toml.txt is read only while settings.toml is missing"),
        ("settings.toml.txt", b"", "settings.toml.txt: MATHMAZE_WIN = 0 is wrong"),
        ("Settings.toml.txt", b"A = 1", "Settings.toml.txt is not read"),
        ("settings (1).toml", b"", "settings (1).toml is not read"),
        ("settings.txt", b"", "settings.txt is not read"),
    ],
)
def test_a_file_under_another_name_is_warned_of(deploy, tmp_path, name, beside, words):
    files = {name: b"MATHMAZE_WIN = 0", "settings.toml": beside, "settings.json": b'{"a": 1}'}
    ran = deploy(make_drive(tmp_path / "d", files=files))
    assert ran.status == 0 and words in ran.err and "json" not in ran.err
