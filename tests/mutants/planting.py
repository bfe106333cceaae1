"""The small faults that a file's functions could have, and a way to give them one while loaded."""

import ast
import copy
import gc
from types import CodeType, FunctionType
from typing import NamedTuple

_PAIRS = [
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.LShift, ast.RShift),
    (ast.BitAnd, ast.BitOr),
    (ast.And, ast.Or),
    (ast.Eq, ast.NotEq),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
]
_OTHER = dict(_PAIRS) | {b: a for a, b in _PAIRS} | {ast.Mod: ast.Mult, ast.BitXor: ast.BitOr}
_OTHER_NAME = {"min": "max", "max": "min", "any": "all", "all": "any", "sorted": "list"}


class Fault(NamedTuple):
    function: "Function"
    statement: int  # the line that a test must reach
    place: int  # of its node, in the function
    node: ast.AST  # that takes its place

    def __str__(self):
        old = list(ast.walk(self.function.tree))[self.place]
        said = [ast.unparse(node)[:90] for node in (old, self.node)]
        return f"{self.function.name}:{old.lineno}: {said[0]}  ->  {said[1]}"

    def plant(self):
        tree = copy.deepcopy(self.function.tree)
        old = list(ast.walk(tree))[self.place]
        old.__class__, old.__dict__ = type(self.node), vars(ast.copy_location(self.node, old))
        self.function.become(tree)


class Function:
    def __init__(self, name, tree, loaded):
        self.name, self.tree, self._loaded = name, tree, loaded

    def faults(self):
        statements = [node for node in ast.walk(self.tree) if isinstance(node, ast.stmt)][1:]
        # The later ones are the inner ones.
        lines = {node: one.lineno for one in statements for node in ast.walk(one)}
        for one in statements:
            for node in ast.walk(getattr(one, "annotation", ast.Pass())):
                lines.pop(node, None)
        for place, node in enumerate(ast.walk(self.tree)):
            for other in _instead_of(node) if node in lines else ():
                yield Fault(self, lines[node], place, other)

    def report_lines(self):
        """Each statement calls the built-in `met` with its file and line."""
        tree = copy.deepcopy(self.tree)
        for node in list(ast.walk(tree)):
            for part in ("body", "orelse", "finalbody"):
                if isinstance(body := getattr(node, part, None), list):
                    calls = [ast.parse(f"met('{self.name}:{one.lineno}')").body[0] for one in body]
                    body[:] = [one for pair in zip(calls, body, strict=True) for one in pair]
        self.become(tree)

    def become(self, tree):
        # In a class, so that `super()` works.
        module = ast.parse("from __future__ import annotations\nclass Any: pass")
        module.body[1].body = [tree]
        code = compile(ast.fix_missing_locations(module), self._loaded.__code__.co_filename, "exec")
        for name in ("Any", tree.name):
            [code] = [c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name]
        if code.co_freevars != self._loaded.__code__.co_freevars:
            code = code.replace(co_freevars=self._loaded.__code__.co_freevars)
        self._loaded.__code__ = code


def functions_in(files):
    """`files` are loaded modules' paths, by their names."""
    found = [one for one in gc.get_objects() if isinstance(one, FunctionType)]
    loaded = {(one.__code__.co_filename, one.__code__.co_firstlineno): one for one in found}
    for name, path in files.items():
        top = ast.parse(path.read_text(encoding="utf-8")).body
        for node in [one for n in top for one in (n.body if isinstance(n, ast.ClassDef) else [n])]:
            if isinstance(node, ast.FunctionDef):
                first = [*node.decorator_list, node][0].lineno
                yield Function(name, node, loaded[str(path), first])


def _instead_of(node):
    def changed(**fields):
        return type(node)(**dict(ast.iter_fields(node)) | fields)

    if type(getattr(node, "op", None)) in _OTHER:
        yield changed(op=_OTHER[type(node.op)]())
    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield changed(ops=[*ops[:at], _OTHER[type(op)](), *ops[at + 1 :]])
        case ast.BoolOp(values=values):
            for at in range(len(values)):
                rest = values[:at] + values[at + 1 :]
                yield changed(values=rest) if rest[1:] else rest[0]
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Name(id=name) if name in _OTHER_NAME:
            yield changed(id=_OTHER_NAME[name])
        case ast.Expr(value=ast.Call()) | ast.AugAssign() | ast.Continue() | ast.Break():
            yield ast.Pass()
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript()]):
            yield ast.Pass()
