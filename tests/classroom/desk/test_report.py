"""The sample class, in the report, the league and every other part."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from classroom.desk import wording
from tools.deploy.page import npm

from .teacher import command, pages_of, say

TITLE = "Sample class (simulated)"
PARTS = ("classes", "lesson", "handhelds", "homework", "report", "league")


@pytest.fixture
def sample(teacher):
    teacher.press("sample")
    teacher.sees(say("sample_note"))
    return teacher


def cells(data):
    return [list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(data))]


def test_the_report_and_what_goes_home_are_the_commands(sample, tmp_path):
    (tmp_path / "c.json").write_bytes(sample.file_of(TITLE))
    report = ["report", "--class", tmp_path / "c.json"]
    home = ["--parents", tmp_path / "p.pdf", "--certificates", tmp_path / "c.pdf"]
    command(*report, "--out", tmp_path / "r.html", *home)
    command(*report, "--out", tmp_path / "r.xlsx")
    shown = sample.page.locator("iframe").get_attribute("srcdoc")
    assert shown.encode() == (tmp_path / "r.html").read_bytes()
    assert cells(sample.download("spreadsheet")) == cells((tmp_path / "r.xlsx").read_bytes())
    for button, file in (("pdf_parents", "p.pdf"), ("pdf_certificates", "c.pdf")):
        sample.press(button)
        assert pages_of(sample.print("make_pdf")) == pages_of((tmp_path / file).read_bytes())
        sample.close()
    sample.page.evaluate("frames[0].print = () => { window.printed = true; }, 0")
    sample.press("print")
    assert sample.page.evaluate("printed")


def test_a_league_takes_results_by_hand_and_fits_the_projector(sample):
    sample.go("league")
    sample.sees(say("round", 3, 6, 12))
    sample.press("next_round")
    sample.page.locator(".games button").first.click()
    sample.sees(say("round", 4, 1, 12))
    sample.page.get_by_role("region", name=say("table")).get_by_role("button").click()
    rows = sample.page.locator("dialog tbody tr")
    expect(rows).to_have_count(24)
    expect(rows.last).to_be_in_viewport(ratio=1)
    won = [int(cell) for cell in rows.locator("td:last-child").all_inner_texts()]
    assert won == sorted(won, reverse=True) and sum(won) == 12 + 12 + 6 + 1
    sample.close()
    sample.press("delete_round")
    sample.press("undo")
    sample.sees(say("round", 4, 1, 12))


def test_every_part_passes_axe_and_fits_a_laptop_in_every_language(sample):
    sample.page.evaluate((npm.package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    for part in PARTS:
        sample.go(part)
        found = sample.page.evaluate("axe.run({ iframes: false })")["violations"]
        assert [(part, one["id"], one["nodes"][0]["html"]) for one in found] == []
        for language in sorted(wording.languages(), key="en".__eq__):
            sample.page.locator("footer select").select_option(language)
            expect(sample.page.locator(".brand")).to_contain_text(wording.read(language)["desk"])
            wide = sample.page.evaluate(
                """[...document.querySelectorAll("html, aside, .card, button")]
                  .filter((each) => each.scrollWidth > each.clientWidth + 1).length"""
            )
            assert (part, language, wide) == (part, language, 0)
