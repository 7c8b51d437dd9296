"""List all that programs may rely on, a fact to a line, and compare it with a release's list."""

import ast
import dis
import importlib
import inspect
import tempfile
from collections.abc import Iterable, Iterator
from enum import EnumType
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, get_args, get_type_hints

import typer

import bitrook
from bitrook.cli.app import command_line
from bitrook.server.settings import Settings
from bitrook.server.web.app import create_app

PUBLIC_MODULES = ("bitrook", *(f"bitrook.{name}" for name in (
    "analysis", "data", "database", "engine", "gaviota", "openings", "pgn", "polyglot", "svg",
    "syzygy", "variant",
)))  # fmt: skip
# The makers of the stand-ins for what bitrook lacks. They can do nothing but refuse.
STAND_IN_HELPERS = ("refusal", "unplayable")
SPECIAL_METHODS = (
    "aiter anext and bool call contains delitem enter exit ge getitem gt iand index int invert ior "
    "isub iter ixor le len lshift lt neg next or reversed rshift setitem sub xor"
)
SPECIAL_NAMES = {f"__{name}__" for name in SPECIAL_METHODS.split()}
UNKNOWN_DEFAULT = "..."


def is_ours(value: Any) -> bool:
    return str(getattr(value, "__module__", "")).partition(".")[0] == "bitrook"


def public_values(module_name: str) -> dict[str, Any]:
    values = vars(importlib.import_module(module_name))
    return {
        name: value
        for name, value in values.items()
        if name in values.get("__all__", values)
        and name[0] != "_"
        and name not in STAND_IN_HELPERS
        and not isinstance(value, ModuleType)
    }


def public_classes() -> dict[type, str]:
    """Each under the first name that it has."""
    classes: dict[type, str] = {}
    for module in PUBLIC_MODULES:
        for name, value in public_values(module).items():
            if isinstance(value, type) and is_ours(value):
                classes.setdefault(value, f"{module}.{name}")
    return classes


def parse_parameters(text: str) -> ast.arguments:
    function: Any = ast.parse(f"def f{text}: ...").body[0]
    return function.args


@cache
def compiled_constructors() -> dict[str, ast.arguments]:
    """A compiled class does not tell its parameters, so they are read from its source."""
    package = Path(bitrook.__file__).parent
    sources = (path for path in package.rglob("*.py") if path.with_suffix(".pxd").exists())
    return {
        definition.name: method.args
        for source in sources
        for definition in ast.parse(source.read_text("utf-8")).body
        if isinstance(definition, ast.ClassDef)
        for method in definition.body
        if isinstance(method, ast.FunctionDef) and method.name in ("__init__", "__cinit__")
    }


def parameters_of(function: Any) -> str:
    """Without `self` and annotations. A default that is no plain value is shown as dots."""
    try:
        given = inspect.signature(function).parameters.values()
        bare = [
            each.replace(annotation=each.empty, default=Shown(each.default))
            if each.default is not each.empty
            else each.replace(annotation=each.empty)
            for each in given
        ]
        text = str(inspect.Signature(bare))
    except ValueError:
        if isinstance(function, type):
            sources = [compiled_constructors().get(base.__name__) for base in function.__mro__]
            found = next(filter(None, sources), None)
            text = f"({ast.unparse(found)})" if found else ""
        else:
            text = getattr(function, "__text_signature__", None) or ""
    if not text:
        return ""
    parameters = parse_parameters(text.replace("$", ""))
    for group in parameters.posonlyargs, parameters.args, parameters.kwonlyargs:
        group[:] = [ast.arg(each.arg) for each in group if each.arg != "self"]
    for defaults in parameters.defaults, parameters.kw_defaults:
        defaults[:] = [each and literal_or_dots(each) for each in defaults]  # type: ignore[misc]
    return f"({ast.unparse(parameters)})"


class Shown:
    def __init__(self, value: object) -> None:
        self.is_plain = type(value) in (type(None), bool, int, float, str)
        self.value = value

    def __repr__(self) -> str:
        return repr(self.value) if self.is_plain else UNKNOWN_DEFAULT


def literal_or_dots(default: ast.expr) -> ast.expr:
    return default if isinstance(default, ast.Constant | ast.UnaryOp) else ast.Constant(...)


def assigned_attributes(member: object) -> Iterator[str]:
    if isinstance(member, FunctionType) and member.__name__ == "__init__":
        for before, step in pairwise(dis.get_instructions(member)):
            # From Python 3.13 one step may load two names.
            if step.opname == "STORE_ATTR" and before.argrepr.split(", ")[-1] == "self":
                yield step.argval


def members_of(cls: type) -> dict[str, str]:
    names: set[str] = set()
    for base in filter(is_ours, cls.__mro__):
        names.update(vars(base), getattr(base, "__dataclass_fields__", ()))
        names.update(name for each in vars(base).values() for name in assigned_attributes(each))
    members = dict.fromkeys(sorted(names & SPECIAL_NAMES), "")
    for name in sorted(name for name in names if name[0] != "_"):
        member = getattr(cls, name, None)
        members[name] = parameters_of(member) if inspect.isroutine(member) else ""
    return members


def library_facts(with_inherited: bool) -> Iterator[str]:
    classes = public_classes()
    for module in PUBLIC_MODULES:
        for name, value in sorted(public_values(module).items()):
            has_parameters = callable(value) and (is_ours(value) or inspect.isbuiltin(value))
            is_enum = isinstance(value, EnumType)
            yield f"{module}.{name}{parameters_of(value) if has_parameters and not is_enum else ''}"
    for cls, name in classes.items():
        inherited: set[tuple[str, str]] = set()
        for base in cls.__mro__[1:-1]:
            if base in classes and not with_inherited:
                inherited.update(members_of(base).items())
            if base in classes or base.__module__ in ("builtins", "collections.abc"):
                yield f"{name} is a {classes.get(base, base.__name__)}"
        own = (member for member in members_of(cls).items() if member not in inherited)
        yield from (f"{name}.{member}{parameters}" for member, parameters in own)


def command_facts(command: Any, words: str) -> Iterator[str]:
    yield words
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for parameter in command.params:
        spellings = [*parameter.opts, *parameter.secondary_opts]
        if parameter in arguments:
            spellings = [f"argument {arguments.index(parameter) + 1}"]
        kind = get_type_hints(command.callback).get(parameter.name)
        enums = [each for each in (kind, *get_args(kind)) if isinstance(each, EnumType)]
        choices = [member.value for each in enums for member in list[Any](each)]
        for spelling in spellings:
            yield f"{words} {spelling}"
            yield from (f"{words} {spelling} {choice}" for choice in choices)
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from command_facts(subcommand, f"{words} {name}")


def route_facts() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        server = create_app(Settings(database=f"{folder}/games.db"))
    routes: list[Any] = list(server.routes)
    for route in routes:
        if included := getattr(route, "original_router", None):
            routes += included.routes
        elif type(route).__name__ != "Mount":
            methods = sorted(getattr(route, "methods", ["WebSocket"]))
            yield from (f"{method} {route.path}" for method in methods)
    for name, shape in server.openapi()["components"]["schemas"].items():
        yield from (f"JSON {name}.{field}" for field in shape.get("properties", ()))


def facts(with_inherited: bool = False) -> list[str]:
    options = importlib.import_module("bitrook.engine").Engine().options
    return [
        *library_facts(with_inherited),
        *command_facts(typer.main.get_command(command_line()), "bitrook"),
        *(f"bitrook-uci option {name}" for name in options),
        *route_facts(),
    ]


def defaults_of(parameters: ast.arguments) -> dict[str, str | None]:
    """By name, and None for a parameter that must be given."""
    ordered = parameters.posonlyargs + parameters.args
    defaults = [None] * (len(ordered) - len(parameters.defaults)) + parameters.defaults
    pairs = zip(ordered + parameters.kwonlyargs, defaults + parameters.kw_defaults, strict=True)
    return {each.arg: ast.unparse(default) if default else None for each, default in pairs}


def takes_the_same_calls(released: str, current: str) -> bool:
    if released in ("", current):
        return True
    if not current:
        return False
    old, new = parse_parameters(released), parse_parameters(current)
    old_defaults, new_defaults = defaults_of(old), defaults_of(new)
    old_order, new_order = ([each.arg for each in of.posonlyargs + of.args] for of in (old, new))
    if old.vararg and old.vararg.arg == "arguments":  # a stand-in, which took anything to refuse it
        return True
    if new_order[: len(old_order)] != old_order or len(new.posonlyargs) > len(old.posonlyargs):
        return False
    if (old.vararg and not new.vararg) or (old.kwarg and not new.kwarg):
        return False
    for name, default in old_defaults.items():
        if name not in new_defaults:
            return False
        now = new_defaults[name]
        if default and now != default and not (now and UNKNOWN_DEFAULT in (default, now)):
            return False
    return all(default or name in old_defaults for name, default in new_defaults.items())


def broken_promises(released: Iterable[str], current: Iterable[str]) -> list[str]:
    def split(fact: str) -> tuple[str, str]:
        name, bracket, rest = fact.partition("(")
        return name, bracket + rest

    today = dict(map(split, current))
    return [
        name + parameters
        for name, parameters in map(split, released)
        if name not in today or not takes_the_same_calls(parameters, today[name])
    ]


if __name__ == "__main__":
    print(*facts(), sep="\n")
