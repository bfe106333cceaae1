"""The names on a drive: the list that a handheld takes at power-on, and those that it is spared."""

import re

import pytest

from simulator.hosting import handhelds
from tools.deploy.compiling import names
from tools.deploy.compiling.compiler import compiled
from tools.deploy.compiling.mpy import names_of, with_names
from tools.deploy.compiling.pruning import with_passing_texts, without_unused
from tools.deploy.compiling.short_names import short_names
from tools.deploy.drive.contents import files_for

# A Pico's firmware has some 175 of them already, which leaves the drive short of the 1,261st.
MOST_LISTED = 1410


def texts(module):
    return {name for name in names_of(module) if isinstance(name, str)}


@pytest.fixture(scope="module")
def drive():
    return compiled(files_for(handhelds.named("pico_lcd")))


def test_the_list_has_every_name_and_path(drive):
    listed = texts(drive[names.COMPILED])
    assert all(texts(data) <= listed for path, data in drive.items() if path.endswith(".mpy"))
    assert {"/lib/mathmaze_ui/menus/setup.mpy", "boards/known.mpy", "mathmaze_ui.menus"} <= listed


def test_there_are_no_more_names_than_the_heap_was_measured_with(drive):
    assert len(texts(drive[names.COMPILED])) <= MOST_LISTED


def test_a_table_is_written_as_the_compiler_writes_it():
    source = "".join(f"число_{number}_{'x' * number} = 'ж'\n" for number in range(200))
    module = compiled({"many.py": source.encode()})["many.mpy"]
    assert with_names(module, names_of(module)) == module and "ж" in names_of(module)


def test_a_parameter_keeps_its_name_if_anything_else_uses_that():
    made = compiled(
        {
            "one.py": b"def deal(lonely, asked, field, *, spread): return lonely + asked",
            "two.py": b"deal(1, asked=2, **{'spread': 3}).field",
            names.SOURCE: b"",
        }
    )
    assert texts(made["one.mpy"]) == {"one", "deal", "asked", "field", "spread"}


def test_names_are_shared_only_by_what_never_meets():
    one = b"""
class Base:
    def __init__(self): self.inherited = self.asked_for = 1
    def public(self): pass
class One(Base):
    def _private(self): self.own = other.anywhere = getattr(self, 'asked_for')
class Two(Base):
    def _also_private(self): self.also_own = self.for_boards = self.append = 1
"""
    short = short_names({"mathmaze_core/one.py": one, "boards/two.py": b"it.for_boards"})
    assert not short.keys() & {"asked_for", "public", "for_boards", "append", "__init__"}
    for own in (("_private", "own"), ("_also_private", "also_own")):
        assert len({short[name] for name in (*own, "inherited", "anywhere")}) == 4
    assert short["_private"] == short["_also_private"]


def test_no_handheld_carries_touch():
    sources = [
        data for path, data in files_for(handhelds.named("pico_lcd")).items() if ".py" in path
    ]
    assert not [s for s in sources if re.search(rb"touch_|canvas\.(fingers|tapping|still)", s)]


LIBRARY = """
SPARE = 1
class Label:
    def __init__(self): self.text = self._wrapped()
    def _wrapped(self): return ''
    @property
    def text(self): return self._text
    @text.setter
    def text(self, new): self._text = new
    @property
    def font(self): return self._only_for_font()
    @font.setter
    def font(self, new): pass
    def _only_for_font(self): pass
"""


def test_a_library_loses_only_what_nothing_reaches():
    kept = {}
    exec(without_unused({"lib": LIBRARY, "game": "Label()"}, {"lib"})["lib"], kept)
    members = {name for name in vars(kept["Label"]) if not name.startswith("__")}
    assert members == {"_wrapped", "text"} and "SPARE" not in kept and kept["Label"]().text == ""


def test_a_passing_modules_texts_mean_the_same_and_are_no_names():
    modules = {"main": "x = 'shared'", "pause": "def f(a='own'): return {a: 'shared', 'more': 1}"}
    source, made = with_passing_texts(modules, {"pause"})["pause"], {}
    exec(source, made)
    assert made["f"]() == {"own": "shared", "more": 1}
    assert texts(compiled({"p.py": source.encode()})["p.mpy"]) & {"own", "more"} == set()
