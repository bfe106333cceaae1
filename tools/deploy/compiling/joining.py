"""Works out which modules always load together, from their imports.

Such modules are joined, since each one apart costs the device some 300 bytes and a file to open.
"""

import re
from collections import Counter
from graphlib import TopologicalSorter
from math import inf

from .imports import at_once, imports

MAIN = "mathmaze_ui.main"
_ROUND = "mathmaze_ui.round.scene"
# Kept apart, so that a screen can still be started to say that the game's code is damaged.
_BOARD = "mathmaze_ui.board"
_CANVAS = "mathmaze_ui.handheld"  # as it is built
# What is made from these stays, and would keep alive all the code that they were joined with.
_STAYS = {"mathmaze_ui.saving.save"}
_SMALL_BYTES = 1700
_FOR_CODE_PY = ("mathmaze_ui.checkup", "mathmaze_ui.damage", MAIN)
# Some screen needs only a part of each, but an import takes longer than loading the rest.
_TOGETHER = (
    "views.chooser views.page views.confetti",
    "views.footer views.rows views.stack views.tiles views.inlay menus.choosing",
    "views.laying views.layout stage.panel_layout",
    "play.game round.search round.wrong",
    "maze.dealer maze.solver maze.solution maze.walks",
    "pupils.book pupils.books pupils.record records.recorder",
    "pupils.marking pupils.answer",
    "saves.reader pupils.ids records.markbook",
)


def loaded_by_name(name: str, source: str) -> bool:
    """code.py imports the first ones, and the loop finds scenes and screens by their names."""
    return name in _FOR_CODE_PY or re.search(r"(?m)^(SCENE|SCREEN) = ", source) is not None


def homes(
    sources: dict[str, str], wanted_outside: set[str], most_bytes: float = inf
) -> dict[str, str]:
    """The module that each one is joined into, with each after those that it imports.

    Each import costs the device a collection, too. So a small module that the round keeps anyway
    is loaded once and for all, with the loop.
    """
    found = _homes(sources, wanted_outside, most_bytes, set())
    kept = _reached(sources, [_ROUND]) - _reached(sources, [MAIN])
    alone = {name for name in kept if list(found.values()).count(found[name]) == 1}
    small = {name for name in alone if len(sources[name]) < _SMALL_BYTES}
    found = _homes(
        sources, wanted_outside, most_bytes, (small | _STAYS & sources.keys()) - {_ROUND}
    )
    # A package is an import of its own, so only the scenes keep their folders.
    scenes = {name.rpartition(".")[0] for name in sources if loaded_by_name(name, sources[name])}
    flat = {home: _flat(home) for home in found.values() if home.rpartition(".")[0] not in scenes}
    taken = Counter([*flat.values(), *scenes])
    flat = {home: name for home, name in flat.items() if taken[name] == 1}
    return {name: flat.get(home, home) for name, home in found.items()}


def _flat(module: str) -> str:
    return module.partition(".")[0] + "." + module.rpartition(".")[2]


def _homes(
    sources: dict[str, str], wanted_outside: set[str], most_bytes: float, with_main: set[str]
) -> dict[str, str]:
    def imported(name: str, source: str) -> set[str]:
        return set(imports(source, name.rpartition(".")[0])) & sources.keys()

    needs = {name: imported(name, at_once(sources[name])) for name in sorted(sources)}
    needs.get(MAIN, set()).update(with_main)
    order = list(TopologicalSorter({n: sorted(needs[n]) for n in needs}).static_order())
    reach: dict[str, set[str]] = {}
    for name in order:
        reach[name] = {name}.union(*(reach[other] for other in needs[name]))
    named = {name for name in sources if loaded_by_name(name, sources[name])}
    later = {name: imported(name, sources[name]) - needs[name] for name in sources}
    scenes = {name: reach[name] for name in named if name.endswith(".scene")}

    def there_before(entry: str) -> set[str]:
        """What is always loaded by the time that an entry is asked for."""
        if entry in (MAIN, _BOARD):
            return set()
        if entry in named:
            before = [scenes.get(entry.rpartition(".")[0] + ".scene", set())]
        else:
            askers = [name for name in later if entry in later[name]]
            before = [each for asker in askers for each in _holding(asker, scenes)]
        always = set.intersection(*before) if before else set()
        return reach.get(MAIN, set()) | (set() if entry in named & always else always)

    users: dict[str, set[str]] = {name: set() for name in order}
    for entry in named.union(wanted_outside & sources.keys(), *later.values()):
        for name in reach[entry] - there_before(entry):
            users[name].add(entry)
    for group in _TOGETHER:
        joined = [users[name] for name in order if name.partition(".")[2] in group.split()]
        users |= {name: {group} for name in order if users[name] in joined}
    found: dict[str, str] = {}
    filling: dict[frozenset[str], tuple[str, int]] = {}
    for name in reversed(order):
        home, size = filling.get(frozenset(users[name]), (name, 0))
        astray = "__file__" in sources[name] and home.partition(".")[0] != name.partition(".")[0]
        if astray or size + len(sources[name]) > most_bytes:
            home, size = name, 0
        found[name] = home
        filling[frozenset(users[name])] = (home, size + len(sources[name]))
    return {name: found[name] for name in order}


def _holding(module: str, scenes: dict[str, set[str]]) -> list[set[str]]:
    """The modules of each scene that has this one, or none if no scene has."""
    return [modules for modules in scenes.values() if module in modules] or [set()]


def staying(modules: dict[str, str]) -> set[str]:
    """Of the built modules, those that are loaded for as long as the round's scene is."""
    return _reached(modules, [MAIN, _CANVAS, _ROUND])


def _reached(modules: dict[str, str], wanted: list[str]) -> set[str]:
    found = set()
    while wanted:
        name = wanted.pop()
        if name in modules and name not in found:
            found.add(name)
            wanted += imports(at_once(modules[name]), name.rpartition(".")[0])
    return found
