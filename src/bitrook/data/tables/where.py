"""Conditions on a game's tags, such as `WhiteElo >= 2000 and "Blitz" in Event`.

Python's parser reads them and Arrow computes them; nothing is ever executed. As in SQL, a
comparison with a missing value is neither true nor false, and such a game is left out.
"""

import ast
import datetime
import re
from functools import reduce
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ...rules.errors import quoted
from .schema import DATE, KNOWN_TAGS, OF_TAGS, TEXT, TIME, Column, find_column

MAX_LETTERS = 100_000
COMPARISONS = {
    ast.Eq: "equal",
    ast.NotEq: "not_equal",
    ast.Lt: "less",
    ast.LtE: "less_equal",
    ast.Gt: "greater",
    ast.GtE: "greater_equal",
}
ARITHMETIC = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide"}
SQL_SPELLINGS = {"=": "==", "<>": "!=", "null": "None", "&&": " and ", "||": " or "}
# Quoted text is matched first, so that it is passed over.
SQL_WORDS = re.compile(
    r"""("(?:\\.|[^"\\])*+"|'(?:\\.|''|[^'\\])*+')|<>|&&|\|\||(?<![<>=!])=(?!=)"""
    r"|\b(?:and|or|not|in|is|null)\b",
    re.IGNORECASE,
)
WRITTEN_NUMBER = r"^[-+]?[0-9]+(\.[0-9]+)?$"


def as_python(found: re.Match[str]) -> str:
    if found[0].startswith("'"):  # SQL doubles a quote where Python escapes it
        return "'{}'".format(found[0][1:-1].replace("''", "\\'"))
    return found[1] or SQL_SPELLINGS.get(found[0].lower(), found[0].lower())


def is_number(kind: pa.DataType) -> bool:
    return bool(pa.types.is_integer(kind) or pa.types.is_floating(kind))


def as_number(values: Any) -> Any:
    if values.type == TEXT:  # a tag of no known kind, such as Round
        values = pc.if_else(pc.match_substring_regex(values, WRITTEN_NUMBER), values, None)
    elif not is_number(values.type):
        raise ValueError('write a date or a time in quotes, like "2024-05-15"')
    return values.cast(pa.float64())


def as_kind_of(value: Any, other: Any) -> Any:
    """Make the two sides of a comparison alike."""
    is_quoted = isinstance(value, pa.StringScalar)
    if is_quoted and other.type == DATE:
        try:
            return pa.scalar(datetime.date.fromisoformat(re.sub("[./]", "-", value.as_py())))
        except ValueError:
            raise ValueError(f'{quoted(value.as_py())} is not a date like "2024-05-15"') from None
    if is_quoted and other.type == TIME:
        return pa.scalar(datetime.time.fromisoformat(value.as_py()), TIME)
    if is_number(other.type) and is_quoted and not re.match(WRITTEN_NUMBER, value.as_py()):
        raise ValueError(f"{quoted(value.as_py())} is not a number")
    return as_number(value) if is_number(other.type) else value


def compare(function: str, left: Any, right: Any) -> Any:
    left = as_kind_of(left, right)
    return pc.call_function(function, [left, as_kind_of(right, left)])


def check_quotes(node: ast.expr, other: Any) -> None:
    """Beside text or a date, 1-0, 180+2 and 2024/5/15 are not meant as arithmetic."""
    if is_number(other.type) or not isinstance(node, ast.BinOp):
        return
    if not any(isinstance(part, ast.Name | ast.Mult) for part in ast.walk(node)):
        raise ValueError('put quotes round a result, a date or a time control, like "1-0"')


class Condition:
    def __init__(self, text: str, computed: dict[str, Column] = OF_TAGS) -> None:
        self.text, self.computed = text, computed
        self.columns: list[Column] = []
        try:
            if len(text) > MAX_LETTERS:
                raise ValueError(f"it is over {MAX_LETTERS:,} characters long")
            self.tree = ast.parse(
                SQL_WORDS.sub(as_python, " ".join(text.strip().splitlines())), mode="eval"
            ).body
            functions = {node.func for node in ast.walk(self.tree) if isinstance(node, ast.Call)}
            names = [
                n.id for n in ast.walk(self.tree) if isinstance(n, ast.Name) and n not in functions
            ]
            found = (find_column(name, computed) for name in names)
            self.columns = list({column.name.lower(): column for column in found}.values())
            nothing = {column.name: pa.nulls(0, column.type) for column in self.columns}
            outcome = self.compute(self.tree, pa.record_batch(nothing))
            if outcome.type != pa.bool_() or not self.columns:
                raise ValueError("it must compare a tag, like WhiteElo >= 2000")
        except SyntaxError as error:
            cause = f"{error.msg}. Write it as in Python"
            if "leading zeros" in error.msg:
                cause = 'put quotes round a date or a time, like "2024-05-15"'
            raise ValueError(f"cannot read the condition {quoted(text)}: {cause}") from error
        except (RecursionError, MemoryError) as error:
            raise ValueError(f"the condition {quoted(text)} is nested too deeply") from error
        except (pa.ArrowException, TypeError, OverflowError) as error:
            cause = "it mixes text, numbers and dates"
            raise ValueError(f"cannot use the condition {quoted(text)}: {cause}") from error
        except ValueError as error:
            raise ValueError(f"cannot use the condition {quoted(text)}: {error}") from error

    def chosen(self, tags: pa.RecordBatch) -> bytes:
        """A byte for each game."""
        verdicts = pc.fill_null(self.compute(self.tree, tags), False)
        return bytes(verdicts.to_numpy(zero_copy_only=False))

    def compute(self, node: ast.expr, tags: pa.RecordBatch) -> Any:
        match node:
            case ast.Name(name):
                return tags[[each.lower() for each in tags.schema.names].index(name.lower())]
            case ast.Constant(str() | int() | float() as value):
                return pa.scalar(value)
            case ast.BoolOp(operator, parts):
                join = pc.and_kleene if isinstance(operator, ast.And) else pc.or_kleene
                return reduce(join, (self.compute(part, tags) for part in parts))
            case ast.UnaryOp(ast.Not(), operand):
                return pc.invert(self.compute(operand, tags))
            case ast.UnaryOp(ast.USub(), operand):
                return pc.negate(as_number(self.compute(operand, tags)))
            case ast.Call(ast.Name("abs"), [operand], []):
                return pc.abs(as_number(self.compute(operand, tags)))
            case ast.BinOp(left, operator, right) if type(operator) in ARITHMETIC:
                sides = [as_number(self.compute(side, tags)) for side in (left, right)]
                value = pc.call_function(ARITHMETIC[type(operator)], sides)
                return pc.if_else(pc.is_finite(value), value, None)
            case ast.Compare(left, operators, rights):
                pairs = zip([left, *rights], operators, rights, strict=False)
                return reduce(pc.and_kleene, (self.relate(*pair, tags) for pair in pairs))
        raise ValueError(f"{quoted(ast.unparse(node))} has no meaning here")

    def relate(self, left: ast.expr, operator: ast.cmpop, right: ast.expr, tags: Any) -> Any:
        if type(operator) in COMPARISONS:
            is_bare_word = isinstance(right, ast.Name) and isinstance(left, ast.Name)
            if (
                is_bare_word
                and find_column(ast.unparse(right), self.computed).name
                not in KNOWN_TAGS | self.computed
            ):
                raise ValueError(f'put quotes round text, like "{ast.unparse(right)}"')
            sides = self.compute(left, tags), self.compute(right, tags)
            check_quotes(left, sides[1])
            check_quotes(right, sides[0])
            return compare(COMPARISONS[type(operator)], *sides)
        match operator, left, right:
            case ast.Is() | ast.IsNot(), _, ast.Constant(None):
                holds = pc.is_null(self.compute(left, tags))
            case ast.In() | ast.NotIn(), ast.Constant(str() as part), _:
                holds = pc.match_substring(self.compute(right, tags), part)
            case ast.In() | ast.NotIn(), _, ast.Tuple([_, *_]) | ast.List([_, *_]) | ast.Constant():
                holds = self.is_among(
                    self.compute(left, tags), getattr(right, "elts", [right]), tags
                )
            case _:
                raise ValueError('write Tag in ("a", "b"), "text" in Tag, or Tag is None')
        return pc.invert(holds) if isinstance(operator, ast.IsNot | ast.NotIn) else holds

    def is_among(self, values: Any, listed: list[ast.expr], tags: pa.RecordBatch) -> Any:
        for each in listed:
            check_quotes(each, values)
        choices = [self.compute(each, tags) for each in listed]
        values = as_kind_of(values, choices[0])
        wanted = pa.array([as_kind_of(choice, values).as_py() for choice in choices], values.type)
        return pc.if_else(pc.is_null(values), None, pc.is_in(values, wanted))
