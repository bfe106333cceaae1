"""Takes out of Python source what a device pays for and does not need."""

import ast
import re


def strip(source: str) -> str:
    """Drops annotations, docstrings, comments and typing-only code, and indents by one space."""
    tree = _Stripper().visit(ast.parse(source))
    for node in ast.walk(tree):
        if not isinstance(node, ast.Module) and getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
    text = ast.unparse(ast.fix_missing_locations(tree))
    lines = [line for line in text.splitlines() if line.strip()]
    return "".join(re.sub(r"^( {4})+", _one_space_each, line) + "\n" for line in lines)


def _one_space_each(indent: re.Match[str]) -> str:
    return " " * (len(indent[0]) // 4)


class _Stripper(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return None if node.value is None else ast.Assign([node.target], node.value)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        unneeded = ("TYPE_CHECKING", "__all__", "__repo__")
        return None if ast.unparse(node.targets[0]) in unneeded else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> ast.AST | None:
        # Adafruit's libraries keep their typing imports in a `try`, which fails on a device.
        first = node.body[0]
        typing_only = isinstance(first, ast.ImportFrom) and first.module == "typing"
        return None if typing_only else self.generic_visit(node)
