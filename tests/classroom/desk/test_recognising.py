"""What a dropped file is taken for."""

import pytest

from classroom.desk.calls.records import recognise


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("3 1 4\n1 5 9\n2 6 8\n= 6", "puzzles"),
        ("Week 3\r\n3;1;4\r\n1;5;9\r\n2;6;8\r\n", "puzzles"),
        ("3 1 4\n1 5\n2 6 8\n= 6", "puzzles"),
        ("1 Anna\n2 Ben\n3 Cara", "register"),
        ("1,7,2018,Anna\n2,3,2018,Ben\n3,9,2018,Cara", "register"),
        ("1 = Anna\n2 = Ben\n3 = Cara", "register"),
    ],
)
def test_puzzles_are_told_from_a_register(text, kind):
    assert recognise(text.encode()) == kind
