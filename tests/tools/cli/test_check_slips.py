import json

import pytest

from tools.cli.main import main

GRID = "3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1"


@pytest.mark.parametrize(
    ("path", "target", "slip"),
    [
        ("R+ R-", 6, None),
        ("R+ R- R+", 6, None),
        ("R+ L+", 6, None),
        ("R+", 8, "unfinished"),
        ("R+ R+", 10, "too-few-subtractions"),
        ("R+ R+", 6, "sign"),
        ("R+ R-", 7, "off-by-one"),
        ("R+ R-", 16, "off-by-ten"),
        ("R+ R-", 9, "other"),
    ],
)
def test_check_names_the_slip(capsys, path, target, slip):
    main(["check", GRID, "--target", str(target), "--card", "green", "--path", path, "--json"])
    assert json.loads(capsys.readouterr().out)["slip"] == slip
