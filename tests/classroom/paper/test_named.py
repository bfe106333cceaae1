import io
import subprocess
import sys
from pathlib import Path

import pytest
import segno
from pypdf import PdfReader
from pypdf.generic import ContentStream

from classroom.classes import class_file
from classroom.files.errors import UserError
from classroom.paper.named.certificates import certificates, earned
from classroom.paper.named.homework import homework_slips
from classroom.paper.named.name_cards import name_cards
from classroom.paper.named.parents import parents_pages
from classroom.paper.printout import Setup
from tests.running import TOP

from ..report.classes import ACROSS, given, taught
from .printed import LANGUAGES, PAPERS, make, marks, texts, watch_fit

NAMES = {
    1: "Ма\u0301ша Ілько",
    2: "Ben <b>",
    3: "Gone",
    4: "李明",
    5: "Wilhelmina " * 17 + "W",
    7: "Idle",
}
LINKS = {number: f"https://example.org/#class=pupil{number}" for number in (1, 3, 5)}


@pytest.fixture(scope="module")
def klass():
    needy = given(30, 63, sign=20) + given(30, other=3) + given(8, ACROSS, other=34)
    world = dict.fromkeys(range(1, 11), 2)
    stars = {1: world | {11: 3}, 2: {n: 3 for n in range(2, 21)}, 3: world, 5: world | {1: 0}}
    made = taught(
        {1: given(27, other=3), 2: given(2), 3: given(40), 5: needy}, names=NAMES, stars=stars
    )
    made.title, made.member(3).left = "2b \N{OWL}", True
    return made


def pages_of(printout):
    return PdfReader(io.BytesIO(printout.pdf)).pages


def stamps(page):
    return [name for kind, name, _ in marks(page) if kind == "stamp"]


def test_each_pupil_has_a_card_with_their_own_picture(klass):
    printed = name_cards(klass, Setup())
    [page] = pages_of(printed)
    assert stamps(page) == ["pupil1", "pupil2", "pupil4", "pupil5", "pupil7"]
    said = texts(page)
    assert said[said.index("2") + 1] == "Ben <b>" and said[said.index("4") + 1] == "Pupil 4"
    assert "Gone" not in said and printed.unprintable == ["李明"]


def test_a_parents_page_is_about_one_child(klass):
    pages = [" ".join(texts(page)) for page in pages_of(parents_pages(klass, Setup()))]
    signs = ["Ілько", "Ben", "Pupil 4", "Wilhelmina", "Idle", "Gone", "class"]
    assert [[sign for sign in signs if sign in page] for page in pages] == [[s] for s in signs[:5]]
    assert "30 Answers 90% Right 23 Stars 3 Level" in pages[0] and "27 / 30" in pages[0]
    assert "too few answers" in pages[1] and "No games" in pages[4]
    assert "Mixing up plus and minus" in pages[3] and "Mixing up" not in pages[0]
    one, back = pages_of(parents_pages(klass, Setup(two_sided=True), only=[2]))
    assert "Ben <b>" in texts(one) and texts(back) == []


def test_a_certificate_is_for_every_stage_of_a_world(klass):
    assert earned(klass) == [(1, 1), (2, 2), (5, 1)]
    pages = [texts(page) for page in pages_of(certificates(klass, Setup()))]
    assert {"Ben <b>", "THE BEACH", "Stars: 30 of 30"} <= set(pages[1])
    assert len(pages) == 3 and "Stars: 18 of 30" in pages[2]
    assert certificates(klass, Setup(), only=[(2, 2), (2, 1)]).pages == 1
    with pytest.raises(UserError, match="nobody has finished"):
        certificates(taught({1: given(1)}), Setup())


def test_a_slip_has_the_code_of_that_childs_link(klass, tmp_path):
    class_file.save(tmp_path / "class.json", klass)
    (tmp_path / "links").write_text("".join(f"{n} {link}\n" for n, link in LINKS.items()))
    flags = [
        "--class",
        tmp_path / "class.json",
        "--links",
        tmp_path / "links",
        "--title",
        "5 cards",
    ]
    [page] = make(tmp_path, "cards", *flags)
    assert stamps(page) == ["pupil1", "link1", "pupil5", "link5"] and "5 cards" in texts(page)
    for number in (1, 5):
        drawn = ContentStream(page["/Resources"]["/XObject"][f"/FormXob.link{number}"], page.pdf)
        runs = [[*map(int, figures)] for figures, verb in drawn.operations if verb == b"re"]
        dark = {(left + step, -y - 1) for left, y, long, _ in runs for step in range(long)}
        code = enumerate(segno.make_qr(LINKS[number]).matrix_iter())
        assert dark == {(x, y) for y, row in code for x, bit in enumerate(row) if bit}
    with pytest.raises(UserError, match="over 600"):
        homework_slips(klass, {1: "x" * 601}, "", Setup())


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_fits(klass, monkeypatch, language, paper):
    check, setup = watch_fit(monkeypatch), Setup(language, paper)
    for printed in (name_cards, parents_pages, certificates):
        printed(klass, setup)
    homework_slips(klass, LINKS, "Five cards by Friday", setup)
    check()


WITHOUT = """
import importlib, pkgutil, sys
from importlib.machinery import PathFinder
sys.path += sys.argv[1:]
find, lacking = PathFinder.find_spec, ("PIL", "lxml", "psutil", "serial", "filelock", "tools")
PathFinder.find_spec = lambda name, *rest: None if name in lacking else find(name, *rest)
for room in ("classroom.paper", "classroom.report", "classroom.classes.register"):
    for module in pkgutil.walk_packages(importlib.import_module(room).__path__, room + "."):
        importlib.import_module(module.name)
from classroom.classes import class_file
from classroom.paper.named.name_cards import Setup, name_cards
sys.stdout.buffer.write(name_cards(class_file.parse(sys.stdin.buffer.read()), Setup()).pdf)
"""


def test_the_same_bytes_come_without_the_libraries_that_the_desk_lacks(klass):
    command = [sys.executable, "-P", "-c", WITHOUT, TOP, Path(TOP, "lib")]
    run = subprocess.run(command, input=class_file.packed(klass), capture_output=True)
    assert run.stdout == name_cards(klass, Setup()).pdf, run.stderr.decode()
