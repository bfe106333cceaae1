"""The names on a drive: how many a handheld can meet, and those that it is spared."""

import re

import pytest

from simulator.hosting import handhelds
from tools.deploy.compiling.compiler import compiled
from tools.deploy.compiling.joining import staying
from tools.deploy.compiling.mpy import names_of, with_names
from tools.deploy.compiling.program import place_of, program
from tools.deploy.compiling.pruning import with_passing_texts, without_unused
from tools.deploy.compiling.short_names import short_names
from tools.deploy.drive.contents import files_for

# The 1,261st needs 7.7 KB in one piece, which a crowded heap has not.
MOST_NAMES = 1260
SPARE_NAMES = 256  # see `Handheld.expect_more_code`
# Raise these only after `.ci/chip` has passed.
MOST_KEPT = 43_400
MOST_BYTES = 246_500


def texts(module):
    return {name for name in names_of(module) if isinstance(name, str)}


@pytest.fixture(scope="module")
def drive():
    return compiled(files_for(handhelds.named("pico_lcd")))


def test_a_handheld_that_loads_every_module_stays_short_of_the_next_pool_of_names(drive):
    modules = [path for path in drive if path.endswith(".mpy")]
    named = set().union(*(texts(drive[path]) for path in modules))
    # Each module's path and its own name are names too. The firmware has over 150 of the rest.
    assert len(named) + 2 * len(modules) - 150 + SPARE_NAMES <= MOST_NAMES


def test_a_round_keeps_no_more_code_than_the_heap_was_measured_with(drive):
    kept = staying(program().modules_for("pico_lcd"))
    sizes = [len(drive[place_of(name).removesuffix("py") + "mpy"]) for name in kept]
    assert 30_000 < sum(sizes) <= MOST_KEPT


def test_the_drive_is_no_larger_than_it_was_measured(drive):
    assert sum(map(len, drive.values())) <= MOST_BYTES


def test_a_table_is_written_as_the_compiler_writes_it():
    source = "".join(f"число_{number}_{'x' * number} = 'ж'\n" for number in range(200))
    module = compiled({"many.py": source.encode()})["many.mpy"]
    assert with_names(module, names_of(module)) == module and "ж" in names_of(module)


def test_a_parameter_keeps_its_name_if_anything_else_uses_that():
    made = compiled(
        {
            "one.py": b"def deal(lonely, asked, field, *, spread): return lonely + asked",
            "two.py": b"deal(1, asked=2, **{'spread': 3}).field",
            "code.py": b"",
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
    assert not short.keys() & {"asked_for", "for_boards", "append", "__init__"}
    for own in (("_private", "own"), ("_also_private", "also_own")):
        assert len({short[name] for name in (*own, "inherited", "anywhere")}) == 4
    assert short["_private"] == short["_also_private"]


def test_a_global_that_a_class_body_reads_is_not_hidden_by_a_member():
    source = b"class Title: pass\nclass Scene:\n folders = 1\n at_hand = (Title,)"
    short = short_names({"mathmaze_core/one.py": source})
    assert len({short[name] for name in ("Title", "folders", "at_hand")}) == 3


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
