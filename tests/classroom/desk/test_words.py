import ast
import re

import pytest

from classroom.desk import lesson, wording

from ...running import TOP

ENGLISH = wording.read("en")
SCRIPTS = "".join(
    path.read_text(encoding="utf-8") for path in TOP.glob("classroom/desk/page/**/*.ts*")
)


@pytest.mark.parametrize("language", ["bg", "de", "es", "fr", "uk"])
def test_each_language_has_every_text_with_its_gaps(language):
    gaps = {key: text.count("{}") for key, text in wording.read(language).items()}
    assert gaps == {key: text.count("{}") for key, text in ENGLISH.items()}


def test_every_text_that_the_page_asks_for_is_there():
    asked = set(re.findall(r'\bsay\(\s*"(\w+)"', SCRIPTS))
    assert len(asked) > 100 and asked <= ENGLISH.keys()


def test_every_setting_and_named_choice_has_its_words():
    for row in lesson.form([]):
        named = [f"{row['key']}_{choice}" for choice in row["choices"] if isinstance(choice, str)]
        assert {row["key"], *named} <= ENGLISH.keys()


def test_every_warning_of_the_planner_is_translated():
    planner = "".join(path.read_text("utf-8") for path in TOP.glob("tools/deploy/planner/*.py"))
    calls = [node for node in ast.walk(ast.parse(planner)) if isinstance(node, ast.Call)]
    cautions = [call.args[1:] for call in calls if getattr(call.func, "id", "") == "Caution"]
    gaps = {key.value: len(rest) for key, *rest in cautions if isinstance(key, ast.Constant)}
    assert gaps and gaps == {key: ENGLISH[f"refused_{key}"].count("{}") for key in gaps}


def test_every_refusal_that_is_translated_can_happen():
    rooms = [*TOP.glob("classroom/**/*.py"), *TOP.glob("tools/deploy/**/*.py")]
    python = "".join(path.read_text(encoding="utf-8") for path in rooms)
    keys = [key.removeprefix("refused_") for key in ENGLISH if key.startswith("refused_")]
    ends = {key: re.sub("^(register_|puzzles_|bad_(?=code|passcode))", "", key) for key in keys}
    assert [key for key in keys if f'"{ends[key]}"' not in python] == []
