import io
import re
from html.parser import HTMLParser
from string import Formatter

import pytest
from PIL import Image

from classroom.classes.portraits.png import SIDE, portrait
from classroom.classes.school_class import Member
from classroom.paper.drawing import font
from classroom.report import summary, wording
from classroom.report.findings import Findings
from classroom.report.needs import TOPICS
from classroom.report.page.html import page
from classroom.report.sample.term import term
from tools.assets.portraits.picture import picture
from tools.cli import flags

from .classes import given, taught

NAMES = ["<script>alert(1)</script>", '"><img src=x>', "{{ 7*7 }} {name}", "A &amp; B", "Мария"]


class Page(HTMLParser):
    def __init__(self, klass, language="en"):
        super().__init__()
        self.found = Findings(klass)
        self.source = page(klass, language).decode()
        self.tags, self.texts, self._section = [], {}, None
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self._section = dict(attributes)["id"] if tag == "section" else self._section
        self.tags.append((self._section, tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.setdefault(self._section, []).append(data.strip())

    def count(self, wanted):
        return sum(tag == wanted for _, tag, _ in self.tags)


@pytest.fixture(scope="module")
def klass():
    _, made = term(7)
    made.title = NAMES[0]
    for number, name in [*enumerate(NAMES, 1), (31, "Absent")]:
        made.everyone[number] = Member(number, name)
    return made


@pytest.mark.parametrize("language", sorted({*wording.languages(), *flags.languages()}))
def test_a_language_has_every_text_with_its_blanks(language):
    def blanks(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    english, texts = wording.read("en"), wording.read(language)
    assert {key: blanks(text) for key, text in texts.items() if text} == {
        key: blanks(text) for key, text in english.items()
    }
    assert font.lacking("".join(texts.values())) == []
    assert all(topic in texts and f"{topic}_try" in texts for topic in TOPICS)
    assert language in flags.languages()


@pytest.mark.parametrize("language", ["en", "bg", "de", "es", "fr", "uk"])
def test_the_page_opens_with_whom_to_help_and_what_to_try(klass, language):
    shown, say = Page(klass, language), wording.Wording(language)
    assert list(shown.texts)[1:] == ["help", "heat", "progress", "levels", "groups", "pairs"]
    assert f'<html lang="{language}">' in shown.source and shown.found.groups
    printed = " ".join(" ".join(summary.lines(shown.found, say)).split())
    for topic, group in shown.found.groups.items():
        lines = [say(topic), *(say.name(pupil) for pupil, _ in group)]
        assert {*lines, say(f"{topic}_try")} <= set(shown.texts["help"])
        assert all(" ".join(line.split()) in printed for line in lines)
    assert "Absent" in shown.texts["help"] and "Absent" not in shown.texts["heat"]


def test_names_stay_text_and_the_page_needs_nothing_else(klass):
    shown = Page(klass)
    for section in ("heat", "progress", "levels", "pairs"):
        assert set(NAMES) <= set(shown.texts[section])
    assert not any(map(shown.count, ("script", "img", "link", "a", "iframe")))
    assert set(re.findall(r"url\((\w+)", shown.source)) == {"data"} and "http:" not in shown.source


def test_pupils_stand_in_the_registers_order(klass):
    shown = Page(klass)
    for wanted, size in (("heat", 30), ("progress", 30), ("levels", 31)):
        classes = [tag.get("class") or "" for section, _, tag in shown.tags if section == wanted]
        pictures = [name for name in classes if name.startswith("picture")]
        assert pictures == [f"picture p{number}" for number in range(1, size + 1)]


def test_a_leaver_is_nowhere_on_the_page():
    klass = taught({1: given(20, sign=20), 2: given(30)}, names={1: "Gone", 2: "Here"})
    assert "Gone" in Page(klass).texts["help"]
    klass.member(1).left = True
    assert "Gone" not in Page(klass).source and "Here" in Page(klass).source


def test_the_page_says_when_there_is_too_little_to_go_on():
    assert "Nobody has played" in Page(taught(names={1: "Anna"})).source
    early = Page(taught({1: given(3)}))
    assert "Too early to tell" in early.source and "No pattern" not in early.source
    assert not any("shade" in (tag.get("class") or "") for _, _, tag in early.tags)
    assert "No pattern stands out" in Page(taught({1: given(30)})).source


def test_each_date_is_a_dot_until_there_are_too_many():
    days = [{1: given(1, other=1)}] * 40
    assert "<title>Sep 29, 2026: 1/2</title>" in Page(taught(*days[:3])).source
    assert "<title>29. Sept. 2026: 1/2</title>" in Page(taught(*days[:3]), "de").source
    shown = Page(taught(*days))
    assert shown.count("circle") == 16
    assert sum(map(int, re.findall(r"/(\d+)</title>", shown.source))) == 80


def test_the_pictures_are_the_ones_that_the_children_pick():
    for pupil in range(41):
        shown, drawn = Image.open(io.BytesIO(portrait(pupil))), picture(pupil, SIDE)
        assert shown.convert("RGBA").tobytes() == drawn.convert("RGBA").tobytes()
