"""Joins small modules that are always loaded together: each costs the device about 200 bytes.

A bundle takes the name of its last module, which is the one that `mathmaze_ui.modules` asks for.
Bundles stay near 5 KB, since compiling one takes four times its size.
"""

import ast

from .names import absolute

# Each after what it imports. Screens that are loaded by name stay apart.
_BUNDLES = {
    "mathmaze_core": (
        "ticks maze.dice play.modes settings.table saves.save settings.in_force",
        "maze.solver maze.dealer",
        "maze.grid maze.path maze.judge play.trace maze.solution play.game",
    ),
    "mathmaze_ui": (
        "folder colours atlas font layout texts kit",
        "memory store",
        "keys screens.screen app",
        "views.shapes views.text views.strip views.chooser",
        "views.grid views.path views.ways_out views.bar",
        "views.target views.seats views.table screens.at_table",
    ),
}
_HOME = {
    f"{package}.{module}": f"{package}.{modules.split()[-1]}"
    for package, bundles in _BUNDLES.items()
    for modules in bundles
    for module in modules.split()
}


def bundle(sources: dict[str, str]) -> dict[str, str]:
    """Takes and gives sources by module name."""
    joined: dict[str, str] = {}
    defined: dict[tuple[str, str], str] = {}
    for name in [*(name for name in _HOME if name in sources), *(sources.keys() - _HOME.keys())]:
        home = _HOME.get(name, name)
        joined[home] = joined.get(home, "") + relink(sources[name], name) + "\n"
        for own in _definitions(sources[name]):
            if defined.setdefault((home, own), name) != name:
                raise ValueError(f"{name} and {defined[home, own]} both define {own}")
    return joined


def relink(source: str, module: str) -> str:
    """Points a module's imports at the bundles."""
    return ast.unparse(_Linker(module).visit(ast.parse(source)))


class _Linker(ast.NodeTransformer):
    def __init__(self, module: str) -> None:
        self._module = module

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        source = absolute(node, self._module.rpartition(".")[0])
        if any(f"{source}.{alias.name}" in _HOME for alias in node.names):
            raise ValueError(f"{self._module}: import names from a bundled module, not the module")
        home = _HOME.get(source, source)
        return None if home == _HOME.get(self._module) else ast.ImportFrom(home, node.names, 0)


def _definitions(source: str) -> list[str]:
    body = ast.parse(source).body
    names = [node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    return names + [ast.unparse(node.targets[0]) for node in body if isinstance(node, ast.Assign)]
