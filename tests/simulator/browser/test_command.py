"""`mathmaze web`, and the packages that it takes from npm."""

import json
import re
import shutil
import subprocess

import pytest
from PIL import ImageOps

from classroom.files import translations
from classroom.files.errors import UserError
from classroom.files.places import DEVICE
from tools.assets.artwork.pen import DARK, TINT, Pen
from tools.cli import flags
from tools.cli.main import main
from tools.deploy.page import assembly, drawings, npm, parts, runtime

_NEEDED = (runtime.MICROPYTHON, "fflate", assembly.TYPEFACE, parts.esbuild_package())


@pytest.fixture
def no_npm(monkeypatch, tmp_path):
    """A computer that has never built a page, and has no npm."""

    def from_now_on():
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(npm, "user_cache_path", lambda *_, **__: tmp_path / "cache")
        monkeypatch.setattr(shutil, "which", lambda name: None)
        monkeypatch.setattr(assembly, "_every_page", assembly._every_page.__wrapped__)

    return from_now_on


def test_without_npm_one_small_file_with_its_licences_and_the_teachers_keys_alone(
    tmp_path, no_npm, open_tab
):
    locked = json.loads((DEVICE / "package-lock.json").read_bytes())["packages"]
    wanted = [f"{name}@{locked[f'node_modules/{name}']['version']}" for name in _NEEDED]
    pack = [shutil.which("npm"), "pack", "--prefer-offline", "--silent", *wanted]
    tarball = subprocess.check_output(pack, cwd=tmp_path, text=True).split()[0]
    no_npm()
    (tmp_path / "class.toml").write_text('WIFI_PASSWORD = "secret-word"\nMATHMAZE_LEVEL = 4\n')
    given = ["--board", "pybadge", "--settings", "class.toml", "--runtime", tarball]
    assert main(["web", "--out", "page.html", *given]) == 0
    text = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert len(text.encode()) < 1_000_000
    assert "Damien P. George" in text and "SIL OPEN FONT LICENSE" in text
    assert "secret-word" not in text
    tab = open_tab(url=(tmp_path / "page.html").as_uri())
    assert (tab.state()["level"], tab.picture().size) == (4, (160, 128))


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ([], "install Node.js"),
        (["--runtime", "missing.tgz"], "cannot read missing.tgz"),
        (["--runtime", "old.html"], "integrity hash"),
        (["--settings", "bad.toml"], "MATHMAZE_LEVEL = 9 is wrong"),
        (["--class", "bad.toml"], "bad.toml"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_the_old_page(no_npm, tmp_path, capsys, given, says):
    no_npm()
    (tmp_path / "old.html").write_text("old")
    (tmp_path / "bad.toml").write_text("MATHMAZE_LEVEL = 9")
    assert main(["web", "--out", "old.html", *given]) == 2
    assert says in capsys.readouterr().err
    assert (tmp_path / "old.html").read_text() == "old"


def test_a_patch_that_no_longer_fits_the_runtime_stops_the_build(monkeypatch, tmp_path):
    (tmp_path / "micropython.mjs").write_text("// a later version")
    monkeypatch.setattr(npm, "package", lambda name: tmp_path)
    with pytest.raises(UserError, match="no longer fits"):
        runtime.runtime()


def test_the_lock_pins_every_package_and_names_no_registry():
    packages = json.loads((DEVICE / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in packages[path] for path in packages if path)
    assert not any("resolved" in entry for entry in packages.values())


@pytest.mark.parametrize("language", flags.languages())
def test_every_language_has_all_the_pages_words(language):
    def gaps(name):
        words = translations.read(name, "page")
        return {key: text.count("{}") for key, text in words.items() if text}

    assert gaps(language) == gaps("en")


def test_the_scripts_ask_only_for_words_that_there_are():
    sources = [path.read_text(encoding="utf-8") for path in assembly.BROWSER.glob("page/**/*.*")]
    asked = re.findall(r'(?:say\(|notify\(|data-say=|data-label=)"(\w+)"', "".join(sources))
    assert len(asked) > 40 and set(asked) <= set(translations.read("en", "page"))


def test_a_picture_keeps_its_strokes_only_while_they_still_make_it():
    pen = Pen(10, 10)
    pen.disc(30, 50, 20, TINT)
    picture = pen.pixels()
    assert drawings.strokes_of(picture) == [[TINT, 4, 3, 5]]
    assert drawings.strokes_of(ImageOps.mirror(picture)) == [[TINT, 4, 7, 5]]
    picture.putpixel((9, 9), DARK)
    assert drawings.strokes_of(picture) == []
