"""The docs, against each other and against the commands."""

import re

import pytest

from classroom.desk import wording
from tools.cli.main import COMMANDS, main

from .running import TOP

PAGES = [TOP / "README.md", TOP / "CHANGELOG.md", *sorted((TOP / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def commands_in(page):
    return re.findall(r"(?:mathmaze|bootstrap\.py) ([^`\n#|]+)", text_of(page))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
    for name in re.findall(r'<img src="([^"]+)"', text_of(page)):
        assert (page.parent / name).exists()


def test_the_code_names_only_pages_that_exist():
    rooms = ("boards", "classroom", "lib", "mathmaze_core", "simulator", "tools")
    sources = [file for room in rooms for file in (TOP / room).rglob("*.py")]
    named = {name for file in sources for name in re.findall(r"docs/[\w-]+\.md", text_of(file))}
    assert named and [name for name in named if not (TOP / name).exists()] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_the_docs_give_a_command_all_its_flags_and_no_other(name, capsys):
    with pytest.raises(SystemExit):
        main([name, "--help"])
    known = re.findall(r"--[\w-]+", capsys.readouterr().out)
    lines = [line for page in PAGES for line in commands_in(page)]
    lines = ["play " + line if line.startswith("--") else line for line in lines]
    ours = " ".join(line for line in lines if line.startswith(name + " "))
    assert set(re.findall(r"--[\w-]+", ours)) <= set(known)
    assert set(known) <= set(re.findall(r"--[\w-]+", text_of(TOP / "docs/commands.md")))


@pytest.mark.parametrize(("language", "ending"), [("en", "md"), ("bg", "bg.md")])
def test_a_guide_has_no_command_and_names_what_the_desk_shows(language, ending):
    guide = TOP / "docs" / f"teachers-guide.{ending}"
    named = re.findall(r"\*\*(.+?)\*\*", " ".join(guide.read_text(encoding="utf-8").split()))
    shown = {text.removesuffix(" {}") for text in wording.read(language).values()}
    assert not commands_in(guide)
    assert len(named) > 20 and set(named) <= shown
