import io
import re
from datetime import timedelta
from html.parser import HTMLParser
from string import Formatter

import pytest
from PIL import Image

from classroom.classes.portraits.png import pngs
from classroom.records.history import History
from classroom.report import summary, wording
from classroom.report.findings import Findings
from classroom.report.needs import TOPICS
from classroom.report.page.html import page
from tools.assets.portraits.picture import picture
from tools.cli import flags

from .classroom import FIRST_DAY, term

NAMES = ["<script>alert(1)</script>", '"><img src=x>', "{{ 7*7 }} {name}", "A &amp; B", "Мария"]


class Page(HTMLParser):
    def __init__(self, history, language="en"):
        super().__init__()
        self.found = Findings(history)
        self.source = page(self.found, wording.Wording(language)).decode()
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
def history():
    _, made = term(7)
    made.names = dict(enumerate(NAMES, 1)) | {31: "Absent"}
    return made


@pytest.mark.parametrize("language", sorted({*wording.languages(), *flags.languages()}))
def test_a_language_has_every_text_with_its_blanks(language):
    def blanks(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    english, texts = wording.read("en"), wording.read(language)
    assert {key: blanks(text) for key, text in texts.items() if text} == {
        key: blanks(text) for key, text in english.items()
    }
    assert len(texts["months"].split()) == 12
    assert all(topic in texts and f"{topic}_try" in texts for topic in TOPICS)
    assert language in flags.languages()


@pytest.mark.parametrize("language", ["en", "bg", "de", "es", "fr", "uk"])
def test_the_page_opens_with_whom_to_help_and_what_to_try(history, language):
    shown, say = Page(history, language), wording.Wording(language)
    assert list(shown.texts)[1:] == ["help", "heat", "progress", "levels", "pairs"]
    assert f'<html lang="{language}">' in shown.source and shown.found.groups
    printed = " ".join(" ".join(summary.lines(shown.found, say)).split())
    for topic, group in shown.found.groups.items():
        lines = [say(topic), *(say.name(pupil) for pupil, _ in group)]
        assert {*lines, say(f"{topic}_try")} <= set(shown.texts["help"])
        assert all(" ".join(line.split()) in printed for line in lines)
    assert "Absent" in shown.texts["help"] and "Absent" not in shown.texts["heat"]


def test_names_stay_text_and_the_page_needs_nothing_else(history):
    shown = Page(history)
    for section in ("heat", "progress", "levels", "pairs"):
        assert set(NAMES) <= set(shown.texts[section])
    assert not any(map(shown.count, ("script", "img", "link", "a", "iframe")))
    assert set(re.findall(r"url\((\w+)", shown.source)) == {"data"} and "http:" not in shown.source


def test_pupils_stand_in_the_registers_order(history):
    shown = Page(history)
    for wanted, size in (("heat", 30), ("progress", 30), ("levels", 31)):
        classes = [tag.get("class") or "" for section, _, tag in shown.tags if section == wanted]
        pictures = [name for name in classes if name.startswith("picture")]
        assert pictures == [f"picture p{number}" for number in range(1, size + 1)]


def test_the_page_says_when_there_is_too_little_to_go_on(handheld):
    history = History({1: "Anna"})
    assert "Nobody has played" in Page(history).source
    history.add(handheld({1: 3}).reply(), FIRST_DAY)
    early = Page(history)
    assert "Too early to tell" in early.source and "No pattern" not in early.source
    assert not any("shade" in (tag.get("class") or "") for _, _, tag in early.tags)
    history.add(handheld({1: 30}).reply(), FIRST_DAY)
    assert "No pattern stands out" in Page(history).source


def test_each_date_is_a_dot_until_there_are_too_many(handheld):
    history, one = History(), handheld()
    for day in range(40):
        one.count(1, 2, [(0, 1), (6, 1)])
        history.add(one.reply(), FIRST_DAY + timedelta(day))
        if day == 2:
            assert "<title>17 Sep 2026: 1/2</title>" in Page(history).source
    shown = Page(history)
    assert shown.count("circle") == 16
    assert sum(map(int, re.findall(r"/(\d+)</title>", shown.source))) == 80


def test_the_pictures_are_the_ones_that_the_children_pick():
    images = [Image.open(io.BytesIO(png)) for png in pngs()]
    assert len(images) == 41
    for pupil in (0, 1, 40):
        drawn = picture(pupil, images[0].width)
        assert images[pupil].convert("RGBA").tobytes() == drawn.convert("RGBA").tobytes()
