"""Takes out of Python source what a device pays for and does not need."""

import ast
import re
from functools import cache


@cache
def strip(source: str) -> str:
    """Drops annotations, docstrings, comments and typing-only code, and indents by one space."""
    return unparse(_Stripper().visit(ast.parse(source)))


def unparse(tree: ast.AST) -> str:
    """Source for a tree that statements may have been taken out of."""
    for node in ast.walk(tree):
        if not isinstance(node, ast.Module) and getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        if isinstance(node, ast.Assign):
            node.lineno = 0  # `unparse` looks for a type comment by it
    text = source_of(tree)
    lines = [line for line in text.splitlines() if line.strip()]
    return "".join(re.sub(r"^( {4})+", _one_space_each, line) + "\n" for line in lines)


def source_of(tree: ast.AST) -> str:
    """`ast` writes `a, b = (c, d)`. A device then makes a tuple, as it does not for bare values."""
    several = r"(?m)^( *[\w.\[\]]+(?:, [\w.\[\]]+)+ = )(\(.+\))$"
    return re.sub(several, _bare, ast.unparse(tree))


def _bare(line: re.Match[str]) -> str:
    assignment = ast.parse(line[0].lstrip()).body[0]
    assert isinstance(assignment, ast.Assign)
    is_tuple = isinstance(assignment.value, ast.Tuple) and len(assignment.targets) == 1
    return line[1] + line[2][1:-1] if is_tuple else line[0]


def _one_space_each(indent: re.Match[str]) -> str:
    return " " * (len(indent[0]) // 4)


class _Stripper(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        node.returns = None
        self.generic_visit(node)
        raised = [getattr(getattr(line, "exc", None), "id", None) for line in node.body]
        abstract = raised == ["NotImplementedError"]
        return None if abstract else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return None if node.value is None else ast.Assign([node.target], self.visit(node.value))

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        unneeded = ("TYPE_CHECKING", "__all__", "__repo__")
        return None if ast.unparse(node.targets[0]) in unneeded else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        # From Python 3.12 on, `unparse` nests quotes in an f-string, which a device cannot read.
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])

    def _template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        text = ""
        for part in node.values:
            if isinstance(part, ast.Constant):
                text += str(part.value).replace("{", "{{").replace("}", "}}")
            elif isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                text += "{" + (f"!{chr(part.conversion)}" if part.conversion > 0 else "")
                if isinstance(part.format_spec, ast.JoinedStr):
                    text += ":" + self._template(part.format_spec, values)
                text += "}"
        return text

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> ast.AST | None:
        # Adafruit's libraries keep their typing imports in a `try`, which fails on a device.
        first = node.body[0]
        typing_only = isinstance(first, ast.ImportFrom) and first.module == "typing"
        return None if typing_only else self.generic_visit(node)
