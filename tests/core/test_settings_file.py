import io

import pytest

from boards.wiring_keys import wiring_keys
from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.in_force import Settings

CLEAN = 'MATHMAZE_LANGUAGE = "bg"\nMATHMAZE_LEVEL = 3\nMATHMAZE_SOUND = 0\nMATHMAZE_LOCK = 1\n'
MEANING = {"language": "bg", "level": 3, "sound": 0, "lock": 1}
OTHERS = '# Њ \U0001f600\nCIRCUITPY_WIFI_SSID = "math maze"\n[table]\nMATHS = 1\n'


def load(data):
    settings = Settings(["en", "bg"], 4)
    problems = settings_file.load(io.BytesIO(data).read, settings, wiring_keys())
    return settings.from_file, problems


TYPED = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "curly": CLEAN.replace('"bg"', "\u201cbg\u201d"),
    "bulgarian quotes": CLEAN.replace('"bg"', "\u201ebg\u201c"),
    "french quotes": CLEAN.replace('"bg"', "\xab\xa0bg\xa0\xbb"),
    "curly single": CLEAN.replace('"bg"', "\u2018bg\u2019"),
    "single": CLEAN.replace('"', "'"),
    "backticks": CLEAN.replace('"', "`"),
    "bare": CLEAN.replace('"', ""),
    "quoted number": CLEAN.replace("3", '"3"'),
    "decimal": CLEAN.replace("3", "3.0"),
    "true": CLEAN.replace("1", "true").replace("0", "False"),
    "yes": CLEAN.replace("1", '"Yes"').replace("0", "no"),
    "lower": CLEAN.lower(),
    "upper": CLEAN.upper(),
    "spaces": "  " + CLEAN.replace(" = ", "\t =" + " " * 600).replace("\n", "  \n\t"),
    "tight": CLEAN.replace(" ", ""),
    "comments": CLEAN.replace("\n", " # MATHMAZE_WIN = 9" + "x" * 700 + "\n"),
    "said twice": "MATHMAZE_LEVEL = 1\n" + CLEAN,
    "unseen marks": " \u200e" + CLEAN.replace("\n", "\u200f\n\u200b\ufeff"),
    "other programs": OTHERS * 20 + CLEAN,
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", TYPED)
def test_it_means_the_same_however_it_was_saved(name, encoding):
    assert load(TYPED[name].encode(encoding)) == (MEANING, [])


@pytest.mark.parametrize("name", ["curly", "bulgarian quotes", "french quotes", "curly single"])
def test_a_windows_code_page(name):
    assert load(TYPED[name].encode("cp1251")) == (MEANING, [])


@pytest.mark.parametrize(
    ("line", "words", "allowed"),
    [
        ("MATHMAZE_LEVEL = 6", "MATHMAZE_LEVEL = 6", "1-5"),
        ("MATHMAZE_LEVEL = true", "MATHMAZE_LEVEL = true", "1-5"),
        ("MATHMAZE_LEVEL = 2.5", "MATHMAZE_LEVEL = 2.5", "1-5"),
        ("MATHMAZE_LEVEL =", "MATHMAZE_LEVEL = ", "1-5"),
        ("MATHMAZE_WIN = 1 0", "MATHMAZE_WIN = 1 0", "1-20"),
        ("MATHMAZE_CODE = -1", "MATHMAZE_CODE = -1", "0-99999"),
        ("MATHMAZE_SOUND = 2", "MATHMAZE_SOUND = 2", "0, 1"),
        ("MATHMAZE_PLAYERS = 5", "MATHMAZE_PLAYERS = 5", "2-4"),
        ('MATHMAZE_LANGUAGE = "xx"', "MATHMAZE_LANGUAGE = xx", "en, bg"),
        ("MATHMAZE_LEVLE = 3", "MATHMAZE_LEVLE", "MATHMAZE_LEVEL"),
        ("MATHMAZE_LANG = bg", "MATHMAZE_LANG", "MATHMAZE_LANGUAGE"),
        ("MATHMAZE_SECONDS = 3", "MATHMAZE_SECONDS", "MATHMAZE_ANSWER_SECONDS"),
        ("MATH_MAZE_MODE = race", "MATH_MAZE_MODE", "MATHMAZE_MODE"),
        ("MATHSMAZE_LEVEL = 3", "MATHSMAZE_LEVEL", "MATHMAZE_LEVEL"),
        ("Maths Maze level: 3", "MATHS MAZE LEVEL", "MATHMAZE_LEVEL"),
        ("MAHTMAZE_SOUND = 0", "MAHTMAZE_SOUND", "MATHMAZE_SOUND"),
        ("MATMAZE_MODE turns", "MATMAZE_MODE TURNS", "MATHMAZE_MODE"),
        ("MATHMASE_WIN2 = 3", "MATHMASE_WIN2", "MATHMAZE_WIN_2"),
        ("MATHMAZELOCK = 1", "MATHMAZELOCK", "MATHMAZE_LOCK"),
        ("\u041c\u0410THMAZE_LOCK = 1", "THMAZE_LOCK", "MATHMAZE_LOCK"),
        ("export MATHMAZE_LOCK=1", "EXPORT MATHMAZE_LOCK", "MATHMAZE_LOCK"),
        ("- MATHMAZE_LOCK = 1", "- MATHMAZE_LOCK", "MATHMAZE_LOCK"),
        ("MATHMAZE_LEVEL 3", "MATHMAZE_LEVEL 3", "MATHMAZE_LEVEL"),
        ("LOCK = 1", "LOCK", "MATHMAZE_LOCK"),
        ("level = 9", "LEVEL", "MATHMAZE_LEVEL"),
        ("[mathmaze]\nmode = 'turns'", "MODE", "MATHMAZE_MODE"),
        ("MATHMAZE_SCREEN = oled", "MATHMAZE_SCREEN = oled", "st7789, st7789_320, ili9341"),
        ("MATHMAZE_PIN_UP = 2", "MATHMAZE_PIN_UP = 2", "gp0-gp22, gp26-gp28, none"),
        ("MATHMAZE_PASSCODE = 42", "MATHMAZE_PASSCODE = 42", "0000-9999"),
        ("MATHMAZE_WIN = ~\t~", "MATHMAZE_WIN = ~ ~", "1-20"),
        ("MATHMAZE_WIN = \u0417", "MATHMAZE_WIN = ", "1-20"),
        ("MATHSMAZE_LEVLE = 3", "MATHSMAZE_LEVLE", "MATHMAZE_LEVEL"),
        ("MATH MAZE LEVLE = 3", "MATH MAZE LEVLE", "MATHMAZE_LEVEL"),
        ("MATHMAZELEVLE = 3", "MATHMAZELEVLE", "MATHMAZE_LEVEL"),
        ("MATHMAZEWIN: 3", "MATHMAZEWIN", "MATHMAZE_WIN"),
        ("set MATHMAZE_WIN: 3", "SET MATHMAZE_WIN", "MATHMAZE_WIN"),
        ("Answer seconds = 9", "ANSWER SECONDS", "MATHMAZE_ANSWER_SECONDS"),
        ("MATHMAZE_RE = 3", "MATHMAZE_RE", "MATHMAZE_RESHUFFLE"),
        ("MATHMAZE_WN = 3", "MATHMAZE_WN", "MATHMAZE_WIN"),
        ("MATHMAZE_OMDE = race", "MATHMAZE_OMDE", "MATHMAZE_MODE"),
        ("X MATHMAZE_WIN = 3", "X MATHMAZE_WIN", "MATHMAZE_WIN"),
        ("MATHMAZE_WINS = 3", "MATHMAZE_WINS", "MATHMAZE_WIN"),
    ],
)
def test_a_problem_is_named_and_spoils_nothing_else(line, words, allowed):
    found, problems = load(f"{line}\nMATHMAZE_ROBOT = 2".encode())
    assert found == {"robot": 2}
    assert problems == [("bad_value" if "=" in words else "bad_key", words, allowed)]


def test_a_file_over_64_kb_is_refused():
    most = CLEAN.encode().ljust(65536, b"\n")
    assert load(most) == (MEANING, [])
    assert load(most + b"\n") == ({}, [("too_large", "settings.toml", "64 KB")])


@pytest.mark.parametrize(
    "line",
    [
        "Math Maze settings for class 2b",
        "MathMaze: class 2b",
        "Settings for MathMaze: level 3",
        "Math Maze ==========",
        "Настройки за 2б: есен",
        "Use MATHMAZE_WIN for longer games",
        "[mathmaze]",
        "; MATHMAZE_WIN = 1",
        "// win = 1",
        "OLD_MATHMAZE_WIN = 1",
        "LOG_LEVEL = 3",
        "MATHQUIZ_WIN = 3",
        "MATRIX_MODE = race",
        "MAZE_SIZE = 3",
        "НАСТРОЙК = 3",
        'MODE = "station"',
        "LEVEL = 1",
        "WIN = always",
        "VERSION = 2",
        ";win = 1",
        "MATHMODE_WIN = 1",
        "A = 1",
        "[other]\nwin = 1",
    ],
)
def test_titles_and_other_programs_keys_go_unmentioned(line):
    assert load(f"{line}\n{CLEAN}".encode()) == (MEANING, [])


WIDE = ["utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("first", ["utf-8", "utf-8-sig", "cp1251", *WIDE])
@pytest.mark.parametrize("second", ["utf-8", "utf-16", "utf-16-le"])
def test_lines_appended_in_another_encoding(first, second, end):
    head, _, tail = CLEAN.partition("\nMATHMAZE_SOUND")
    tail = "MATHMAZE_SOUND" + tail + "# або MATHMAZE_WIN = 1\r\n"
    # Wherever the seam falls among the pieces that the file is read in.
    for length in (0, 1, 72, 73, 74, 75, *range(198, 204)):
        start = f"# сияют{'.' * length}\n{head}{end}".encode(first)
        assert load(start + tail.encode(second)) == (MEANING, [])


@pytest.mark.parametrize("padding", [b"\0", b"\0" * 600, b"\x1a"])
def test_padding_after_the_last_value(padding):
    assert load(CLEAN.strip().encode() + padding) == (MEANING, [])


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("0042", "0042"),
        ('"0000"', "0000"),
        ("9999.0", "9999"),
        ("42", None),
        ("00420", None),
        ("12a4", None),
    ],
)
def test_a_code_of_four_digits_keeps_its_zeros(typed, code):
    settings = Settings(["en"], 2)
    own = {"safe": (("0000", "9999"), "0000-9999")}
    problems = settings_file.load(io.BytesIO(f"MATHMAZE_SAFE={typed}".encode()).read, settings, own)
    assert (settings.from_file.get("safe"), len(problems)) == (code, code is None)


def test_at_most_20_problems_are_listed_and_a_later_wrong_line_still_counts():
    found, problems = load(b"MATHMAZE_WIN = 3\n" + b"MATHMAZE_X = 1\n" * 21 + b"MATHMAZE_WIN = 0")
    assert (found, len(problems)) == ({}, 20)


def test_the_file_is_never_read_whole():
    file, sizes = io.BytesIO(CLEAN.encode() * 99), set()
    settings_file.load(lambda size: sizes.add(size) or file.read(size), Settings(["bg"], 2), {})
    assert sizes == {256}


@pytest.mark.parametrize("encoding", WIDE)
def test_a_comment_between_two_parts_in_utf16_stays_a_comment(encoding):
    middle = b"# MATHMAZE_WIN = 1\nMATHMAZE_LOCK = 1\n"
    first, last = CLEAN.replace("LOCK", "LEVEL").replace("= 1", "= 3"), "MATHMAZE_LEVEL = 3"
    assert load(first.encode(encoding) + (middle + last.encode("utf-16") + b"\n\0") * 2) == (
        MEANING,
        [],
    )


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("too_large", "A is larger than B, so it is not used"),
        ("unread", "A is not read, since there is a B; keep just one of them"),
        ("bad_key", "settings.toml: A is no setting; the nearest allowed is B"),
        ("bad_value", "settings.toml: A is wrong, so the default is used; allowed: B"),
    ],
)
def test_a_problem_on_the_console(kind, line):
    assert settings_file.describe((kind, "A", "B")) == line


def test_a_setting_with_one_value_lists_just_that():
    file = io.BytesIO(b"MATHMAZE_PLAYERS = 3\nPLAYERS = 4")
    problems = settings_file.load(file.read, Settings(["en"], 2), {})
    assert [problem[2] for problem in problems] == ["2", "MATHMAZE_PLAYERS"]


def test_a_line_appended_to_one_with_no_end_is_named():
    found, problems = load(b"MATHMAZE_WIN = 2" + "MATHMAZE_LOCK = 1".encode("utf-16"))
    assert (found, problems[0][1]) == ({}, "MATHMAZE_WIN = 2mathmaze_lock = 1")
