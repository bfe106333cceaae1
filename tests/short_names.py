"""Lets a script reach into a compiled drive, whose fields have short names."""

import ast
from functools import cache

from simulator.hosting import handhelds
from tools.deploy.compiling.short_names import short_names
from tools.deploy.compiling.squeeze import renamed
from tools.deploy.drive.contents import files_for


@cache
def names_on(board):
    files = files_for(handhelds.named(board))
    return short_names({path: data for path, data in files.items() if path.endswith(".py")})


def translated(source, board="pico_lcd"):
    """The script's own attributes are renamed too, which does no harm."""
    short, tree = names_on(board), ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("mathmaze_"):
            for alias in node.names:
                alias.name, alias.asname = (
                    short.get(alias.name, alias.name),
                    alias.asname or alias.name,
                )
    return renamed(tree, short)
