import pytest

from mathmaze_ui.saving.save import Save

from . import mash
from .watched import Watched


@pytest.mark.parametrize("seed", range(2))
def test_wild_hands_and_power_cuts_leave_each_answer_with_its_child(seed):
    seen = mash.mash(6000, seed, 500)
    assert seen["cuts in a write"] and seen["answers checked"] and seen["touches"] > 500
    for screen in ("search", "trace", "pause", "right", "wrong", "over"):
        assert seen[f"keys in round.{screen}"] + seen[f"touches in round.{screen}"], screen
    assert seen["keys in menus.title"] and seen["keys in teacher.register"]


@pytest.mark.parametrize("fault", ["lost", "not theirs"])
def test_the_soak_notices_a_wrong_record(fault, monkeypatch):
    if fault == "lost":
        monkeypatch.setattr(Save, "append", lambda *_: True)
    else:
        monkeypatch.setattr(Watched, "_see_verdict", lambda *_: None)
    with pytest.raises(AssertionError, match=fault):
        mash.mash(6000, 0, 500)
