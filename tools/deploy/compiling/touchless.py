"""Takes touch out of a module, since no handheld has any and its code would cost heap."""

import ast

from .strip import unparse

_PREFIX = "touch_"
_NEVER = ("canvas.fingers", "canvas.tapping", "canvas.still")


def without_touch(source: str) -> str:
    """Drops each function named `touch_…`, and each branch that only a page would take."""
    if _PREFIX not in source and not any(flag in source for flag in _NEVER):
        return source
    return unparse(_Untoucher().visit(ast.parse(source)))


def _is_never(test: ast.expr) -> bool:
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        return _is_never(test.values[0])
    return ast.unparse(test).endswith(_NEVER) and isinstance(test, ast.Attribute)


class _Untoucher(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        return None if node.name.startswith(_PREFIX) else self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return ast.Constant(False) if _is_never(node) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        never = _is_never(node.test)
        self.generic_visit(node)
        return node.orelse if never else node

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        never = _is_never(node.test)
        self.generic_visit(node)
        return node.orelse if never else node
