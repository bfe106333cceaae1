"""A build's steps are kept between runs, and never outlive the source that they came from."""

import pytest

from tools.deploy import remembered as module


@pytest.fixture
def step(tmp_path, monkeypatch):
    (tmp_path / "boards").mkdir()
    (source := tmp_path / "boards" / "mine.py").write_text("1")
    monkeypatch.setattr(module, "DEVICE", tmp_path)
    monkeypatch.setattr(module, "_folder", lambda: tmp_path / "cache")
    # Each call is a new run of the command.
    monkeypatch.setattr(module, "_source_at_start", lambda: at_start[0])
    at_start = []

    @module.remembered
    def build(times):
        run.builds += 1
        run.meanwhile()
        return source.read_text() * times

    def run(times):
        at_start[:] = [module._source()]
        return build(times)

    run.builds, run.source, run.meanwhile = 0, source, lambda: None
    return run


def test_a_step_is_done_again_only_for_other_arguments_or_other_source(step):
    assert ([step(1), step(2), step(1)], step.builds) == (["1", "11", "1"], 2)
    step.source.write_text("2")
    assert step(1) == "2"


def test_a_file_that_is_saved_during_a_build_is_not_taken_for_the_old_one(step):
    step.meanwhile = lambda: step.source.write_text("2")
    step(1)
    step.meanwhile = lambda: None
    step.source.write_text("1")
    assert step(1) == "1"


def test_a_damaged_or_unwritable_cache_costs_only_time(step, tmp_path):
    step(9)
    [kept] = (tmp_path / "cache").iterdir()
    for length in range(len(whole := kept.read_bytes())):
        kept.write_bytes(whole[:length])
        assert step(9) == "1" * 9
    kept.unlink()
    kept.parent.rmdir()
    kept.parent.touch()
    assert step(9) == "1" * 9


def test_only_the_latest_are_kept(step, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_MOST_KEPT", 3)
    assert [step(times) for times in range(6)][-1] == "11111"
    assert len(list((tmp_path / "cache").iterdir())) == 3
