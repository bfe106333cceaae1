"""Makes source as small as it goes, for a board that has no compiled drive and little room."""

import ast
import io
import tokenize
from functools import cache

from .short_names import short_names
from .strip import source_of

_WORDS = (tokenize.NAME, tokenize.NUMBER, tokenize.STRING)


def squeezed(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Takes a drive's stripped modules. Only members get short names: a global may be a local."""
    plain = set[str]().union(*map(_plain_in, sources.values()))
    short = tuple(pair for pair in short_names(sources).items() if pair[0] not in plain)
    return {
        path: _squeezed(source, tuple(pair for pair in short if pair[0].encode() in source))
        for path, source in sources.items()
    }


@cache
def _squeezed(source: bytes, short: tuple[tuple[str, str], ...]) -> bytes:
    return _spaceless(renamed(ast.parse(source), dict(short))).encode()


@cache
def _plain_in(source: bytes) -> set[str]:
    found = set[str]()
    for line in ast.parse(source).body:
        own = line.body if isinstance(line, ast.ClassDef) else []
        found.update(_plain_names(line, [p for p in own if not isinstance(p, ast.FunctionDef)]))
    return found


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
    return source_of(tree)


def _spaceless(source: str) -> str:
    out, last = [], tokenize.NEWLINE
    for kind, text, (_, column), _, _ in tokenize.generate_tokens(io.StringIO(source).readline):
        if kind not in (tokenize.INDENT, tokenize.DEDENT, tokenize.NL):
            gap = column // 4 if last == tokenize.NEWLINE else kind in _WORDS and last in _WORDS
            out.append(" " * gap + text)
            last = kind
    return "".join(out).rstrip() + "\n"
