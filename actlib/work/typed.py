"""Read the answers in a cell's source, without running it."""

import ast
import operator
import warnings
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from actlib.work.stamp import ASKS

MAX_CHARACTERS = 100_000
ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


class Typed(NamedTuple):
    kind: Literal["value", "code", "broken"]  # only a run can tell what code comes to
    text: str
    value: object = None


@lru_cache(maxsize=10_000)  # a class types the same few answers
def typed_in(source: str) -> dict[str, Typed]:
    """By the question's name, what the cell gives as its answer."""
    asked = dict.fromkeys(ASKS.findall(source), Typed("broken", source))
    if not asked or len(source) > MAX_CHARACTERS:
        return asked
    try:
        with warnings.catch_warnings(action="ignore"):
            return answers_in(ast.parse(source).body, source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return asked


def answers_in(statements: list[ast.stmt], source: str) -> dict[str, Typed]:
    answers: dict[str, Typed] = {}
    names: dict[str, Typed] = {}

    def typed(node: ast.expr) -> Typed:
        if isinstance(node, ast.Name):
            return names.get(node.id, Typed("code", node.id))
        try:
            value = value_of(node)
        except (ValueError, TypeError, ArithmeticError):
            return Typed("code", ast.unparse(node))
        return Typed("value", value if isinstance(value, str) else ast.unparse(node), value)

    for statement in statements:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                names[name] = typed(value)
            case ast.FunctionDef(name):
                names[name] = Typed("code", ast.unparse(statement))
            case ast.Assign(
                [ast.Subscript(ast.Name("answers"), ast.Constant(str(name)))], value
            ) | ast.Expr(ast.Call(ast.Attribute(_, "check"), [ast.Constant(str(name)), value])):
                answers[name] = typed(value)
            case ast.Expr(ast.Call(ast.Name("print") | ast.Attribute(ast.Name("lesson")))):
                pass
            case _:  # it may change whatever it mentions
                for node in ast.walk(statement):
                    if isinstance(node, ast.Name) and node.id in names:
                        names[node.id] = Typed("code", source)
                answers |= dict.fromkeys(
                    ASKS.findall(ast.unparse(statement)), Typed("code", source)
                )
    return answers


def value_of(node: ast.expr) -> Any:
    """A literal, or plain arithmetic on numbers such as -5 * 0.2."""
    if isinstance(node, ast.BinOp) and type(node.op) in ARITHMETIC:
        left, right = value_of(node.left), value_of(node.right)
        if isinstance(left, int | float) and isinstance(right, int | float):
            return ARITHMETIC[type(node.op)](float(left), float(right))
    return ast.literal_eval(node)
