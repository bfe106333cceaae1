"""Makes source as small as it goes, for a board that has no compiled drive and little room."""

import ast
import io
import tokenize

from .short_names import short_names
from .strip import without_tuples

_WORDS = (tokenize.NAME, tokenize.NUMBER, tokenize.STRING)


def squeezed(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Takes a drive's stripped modules. Only members get short names: a global may be a local."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    short = dict(short_names(sources))
    for tree in trees.values():
        for line in tree.body:
            own = line.body if isinstance(line, ast.ClassDef) else []
            outside = [part for part in own if not isinstance(part, ast.FunctionDef)]
            for name in _plain_names(line, outside):
                short.pop(name, None)
    return {path: _spaceless(renamed(tree, short)).encode() for path, tree in trees.items()}


def _plain_names(line: ast.stmt, outside_methods: list[ast.stmt]) -> list[str]:
    """Those that a module's line binds, or that its class's body reads."""
    if isinstance(line, ast.FunctionDef | ast.ClassDef):
        read = [n for part in outside_methods for n in ast.walk(part) if isinstance(n, ast.Name)]
        return [line.name, *(n.id for n in read if isinstance(n.ctx, ast.Load))]
    return [node.id for node in ast.walk(line) if isinstance(node, ast.Name)]


def renamed(tree: ast.Module, short: dict[str, str]) -> str:
    """The source, with those attributes and members under their short names."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            node.attr = short.get(node.attr, node.attr)
        for line in node.body if isinstance(node, ast.ClassDef) else ():
            if isinstance(line, ast.FunctionDef):
                line.name = short.get(line.name, line.name)
            for target in line.targets if isinstance(line, ast.Assign) else ():
                for name in ast.walk(target):
                    if isinstance(name, ast.Name):
                        name.id = short.get(name.id, name.id)
    return without_tuples(ast.unparse(tree))


def _spaceless(source: str) -> str:
    out, last = [], tokenize.NEWLINE
    for kind, text, (_, column), _, _ in tokenize.generate_tokens(io.StringIO(source).readline):
        if kind not in (tokenize.INDENT, tokenize.DEDENT, tokenize.NL):
            gap = column // 4 if last == tokenize.NEWLINE else kind in _WORDS and last in _WORDS
            out.append(" " * gap + text)
            last = kind
    return "".join(out).rstrip() + "\n"
