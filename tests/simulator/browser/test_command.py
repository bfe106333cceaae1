"""`mathmaze web`, and its runtime."""

import shutil
import subprocess

import pytest

from classroom.files import translations
from classroom.files.errors import UserError
from tools.cli import flags
from tools.cli.main import main
from tools.deploy.page import facts, runtime


@pytest.fixture
def no_cache(monkeypatch, tmp_path, tarball):
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")


@pytest.fixture
def tarball(page_file):
    return runtime.download(runtime.MICROPYTHON)


def npm_gives(monkeypatch, data):
    def pack(command, cwd, **_):
        with open(f"{cwd}/made.tgz", "wb") as file:
            file.write(data)
        return subprocess.CompletedProcess(command, 0, "", "")

    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(runtime.subprocess, "run", pack)


def test_one_small_file_with_its_licences_and_the_teachers_keys_alone(
    tmp_path, tarball, no_cache, open_tab
):
    (tmp_path / "runtime.tgz").write_bytes(tarball)
    (tmp_path / "class.toml").write_text('WIFI_PASSWORD = "secret-word"\nMATHMAZE_LEVEL = 4\n')
    out = tmp_path / "page.html"
    given = ["--board", "pybadge", "--settings", str(tmp_path / "class.toml")]
    assert main(["web", "--out", str(out), "--runtime", str(tmp_path / "runtime.tgz"), *given]) == 0
    text = out.read_text(encoding="utf-8")
    assert out.stat().st_size < 1_000_000
    assert "Damien P. George" in text and "Permission is hereby granted" in text
    assert "secret-word" not in text
    tab = open_tab(url=out.as_uri())
    assert (tab.state()["level"], tab.picture().size) == (4, (160, 128))


def test_npm_is_asked_once_and_again_if_the_cache_is_damaged(
    monkeypatch, tmp_path, tarball, no_cache
):
    npm_gives(monkeypatch, tarball)
    assert runtime.runtime()["micropython.wasm"].startswith(b"\0asm")
    npm_gives(monkeypatch, b"something else")
    assert runtime.download(runtime.MICROPYTHON) == tarball
    [cached] = (tmp_path / "cache").iterdir()
    cached.write_bytes(tarball[:-1])
    with pytest.raises(UserError, match="fails its integrity hash"):
        runtime.runtime()


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ([], "install Node.js"),
        (["--runtime", "missing.tgz"], "cannot read missing.tgz"),
        (["--runtime", "old.html"], "integrity hash"),
        (["--settings", "bad.toml"], "MATHMAZE_LEVEL = 9 is wrong"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_the_old_page(
    monkeypatch, tmp_path, capsys, given, says
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(shutil, "which", lambda name: None)
    (tmp_path / "old.html").write_text("old")
    (tmp_path / "bad.toml").write_text("MATHMAZE_LEVEL = 9")
    assert main(["web", "--out", "old.html", *given]) == 2
    assert says in capsys.readouterr().err
    assert (tmp_path / "old.html").read_text() == "old"


@pytest.mark.parametrize("language", flags.languages())
def test_every_language_has_all_the_pages_words(language):
    def gaps(name):
        words = translations.read(facts.WORDS, name)
        return {key: text.count("{}") for key, text in words.items() if text}

    assert gaps(language) == gaps("en")
