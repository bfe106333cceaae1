"""Putting the game on a handheld from the panel, held against `mathmaze deploy` itself."""

import base64
import zipfile

import pytest

from tests.tools.deploy.test_deploy import HELLO, fill, make_drive, tree
from tools.cli.main import main
from tools.deploy.planner import manifest
from tools.deploy.settings_file import read

from .test_panel import fill_in, site  # noqa: F401

# A headless browser shows no picker, so the page is handed a folder of the browser's own.
_PICK = """async (files) => {
  const root = await (await navigator.storage.getDirectory()).getDirectoryHandle(
    crypto.randomUUID(), { create: true });
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/"), name = names.pop();
    let folder = root;
    for (const each of names) folder = await folder.getDirectoryHandle(each, { create: true });
    const file = await (await folder.getFileHandle(name, { create: true })).createWritable();
    await file.write(Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
    await file.close();
  }
  window.showDirectoryPicker = async () => root;
}"""
_READ = """async () => {
  const files = {};
  const walk = async (folder, above) => {
    for await (const [name, handle] of folder.entries()) {
      if (handle.kind !== "file") await walk(handle, `${above}${name}/`);
      else {
        const bytes = new Uint8Array(await (await handle.getFile()).arrayBuffer());
        files[above + name] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      }
    }
  };
  await walk(await showDirectoryPicker(), "");
  return files;
}"""
_PULL_CABLE = """(writes) => {
  const real = FileSystemFileHandle.prototype.createWritable;
  FileSystemFileHandle.prototype.createWritable = function () {
    return writes-- ? real.call(this) : Promise.reject(new DOMException("gone", "NotFoundError"));
  };
}"""
OLD = {"lib/mathmaze_ui/screens/title.py": b"old", "lib/mathmaze_ui/main.py": b"old main"}
HERS = {
    "code.py": HELLO,
    "code.txt": b"first",
    "notes.txt": b"mine",
    "adafruit_display_text/label.py": b"in the root",
    "lib/adafruit_display_text/label.py": b"her copy",
    "mathmaze_backup_1/code.py": b"earlier",
    manifest.NAME: manifest.written({manifest.entry(*file) for file in OLD.items()})
    + b"%s ../outside.py\n%s notes.txt\n" % ((manifest.entry("", b"mine")[1].encode(),) * 2),
}


@pytest.fixture
def tab(open_tab, site):  # noqa: F811
    tab = open_tab("language=en", url=site)
    fill_in(tab, level=4, lock=1)
    return tab


def plug_in(tab, drive):
    files = {path: base64.b64encode(data).decode() for path, data in tree(drive).items()}
    tab.page.evaluate(_PICK, files)


def write(tab):
    """What the panel says, and what is then on the drive."""
    tab.page.evaluate("write.onclick()")
    files = {path: base64.b64decode(data) for path, data in tab.page.evaluate(_READ).items()}
    return tab.page.inner_text("#handhelds [role=status]"), files


@pytest.mark.parametrize(
    ("board_id", "version", "settings"),
    [
        ("pybadge", "9.2.1", "\ufeffA=1\r\nmathmaze_level = 1 # easy\r\n[t]".encode("utf-16-le")),
        ("raspberry_pi_pico_w", "11.0.0", b"A = '\xe4'" + "\ufeffB=2\r\n".encode("utf-16-le")),
    ],
    ids=["compiled", "source"],
)
def test_it_leaves_a_drive_just_as_deploy_does(tab, tmp_path, board_id, version, settings):
    drive = make_drive(tmp_path / "a", board_id, version, OLD | HERS | {"settings.toml": settings})
    plug_in(tab, drive)
    said, files = write(tab)
    assert "are now in mathmaze_backup_2" in said and "adafruit_display_text would hide" in said
    assert ("newer than" in said) == (version == "11.0.0")
    assert files["mathmaze_backup_2/code.py"] == HELLO

    values, problems = read(files["settings.toml"], 4)
    assert values.items() >= {"level": 4, "lock": 1, "language": "en"}.items() and not problems
    order = tab.page.evaluate("[...fields.querySelectorAll('[name]')].map((each) => each.name)")
    lines = [f"MATHMAZE_{key} = {values[key]}\n" for key in order if key in values]
    (tmp_path / "class.toml").write_text("".join(lines))
    assert main(["deploy", str(drive), "--settings", str(tmp_path / "class.toml")]) == 0
    assert files == tree(drive)
    tab.page.evaluate(_PULL_CABLE, 0)
    tab.page.evaluate("write.onclick()")
    assert "already has" in tab.page.inner_text("#handhelds")


def test_after_a_pulled_cable_deploy_or_the_page_finishes_with_no_needless_backup(tab, tmp_path):
    plug_in(tab, make_drive(tmp_path / "a", files={"code.py": HELLO}))
    tab.page.evaluate(_PULL_CABLE, 9)
    said, cut = write(tab)
    assert "The copy stopped at" in said and cut["code.py"] == HELLO
    assert main(["deploy", str(fill(tmp_path / "b", cut))]) == 0
    for files in (tree(tmp_path / "b"), write(tab)[1]):
        assert [path for path in files if "backup" in path] == ["mathmaze_backup_1/code.py"]


def test_a_drive_that_is_refused_is_not_touched(tab, tmp_path):
    tab.page.select_option("#handheld", "picopad")
    picopad = {"board_id": "pajenicko_picopad"}
    cases = {
        "not a CircuitPython drive": {"files": {"boot_out.txt": b"hello"}},
        "8.2.0 is too old": {"version": "8.2.0"},
        "does not know the board constructor": {"board_id": "constructor"},
        "another handheld: Adafruit PyGamer": {"board_id": "pygamer"},
        "in the way of code.py": picopad | {"files": {"code.py/hers": b""}},
        "in the way of lib/": picopad | {"files": {"lib": b""}},
        "too full": picopad | {"files": {"song.wav": bytes(450_000)}},
        "too large": picopad | {"files": {"settings.toml": b"#" * 70_000}},
    }
    for number, (says, drive) in enumerate(cases.items()):
        plug_in(tab, made := make_drive(tmp_path / str(number), **drive))
        said, files = write(tab)
        assert says in said and files == tree(made)


def test_where_the_browser_cannot_write_the_zip_is_what_build_writes(open_tab, tmp_path, capsys):
    tab = open_tab("language=en", before="delete window.showDirectoryPicker")
    fill_in(tab, level=1)
    assert tab.page.is_hidden("#write")
    tab.page.select_option("#handheld", "pico_diy")
    drive = make_drive(tmp_path / "drive")
    with zipfile.ZipFile(tab.download("#zip")) as archive:
        assert archive.namelist()[-1] == "code.py"
        archive.extractall(drive)
    assert read((drive / "settings.toml").read_bytes(), 4)[0]["level"] == 1
    assert main(["deploy", str(drive)]) == 0
    assert "pico_diy, CircuitPython 10.0.0: already up to date" in capsys.readouterr().out
