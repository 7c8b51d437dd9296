"""What `help`, editors and type checkers are told about every public name."""

import ast
import inspect
import json
import re
import subprocess
import sys
import typing
from pathlib import Path

import pytest

import bitrook
from tools.public_interface import (
    PUBLIC_MODULES,
    compiled_constructors,
    is_ours,
    members_of,
    public_classes,
    public_values,
)

TYPED_PROGRAM = Path(__file__).with_name("typed_program.py")
OF_ANY_TYPE = [
    *("bitrook.data.read_games", "bitrook.data.read_positions"),  # pyarrow declares no types
    *(f"bitrook.database.{name}" for name in ("Database.sql", "Exploration.table", "Found.table")),
    "bitrook.engine.Limit.clock_id",  # any token will do for these
    *("bitrook.engine.UciProtocol.game", "bitrook.engine.XBoardProtocol.game"),
]


def public_names():
    for module in PUBLIC_MODULES:
        for name, value in public_values(module).items():
            if (callable(value) and is_ours(value)) or inspect.isbuiltin(value):
                yield f"{module}.{name}", value
    for cls, name in public_classes().items():
        for member in members_of(cls):
            if not member.startswith("_") and hasattr(cls, member):
                yield f"{name}.{member}", getattr(cls, member)


def is_described(value):
    if isinstance(value, type):  # a dataclass's and a named tuple's default only lists the fields
        return bool(value.__doc__) and not value.__doc__.startswith(f"{value.__name__}(")
    is_computed = isinstance(value, property) or inspect.isgetsetdescriptor(value)
    return bool(inspect.getdoc(value)) or not (is_computed or inspect.isroutine(value))


def has_builtin_constructor(cls):
    makers = [base for base in cls.__mro__ if {"__init__", "__new__"} & vars(base).keys()]
    return makers[0].__module__ == "builtins" and makers[0] is not object


def has_signature(value):
    try:
        return inspect.signature(value) is not None
    except ValueError:
        return isinstance(value, type) and has_builtin_constructor(value)


def test_every_public_name_has_a_docstring():
    names = dict(public_names())
    assert len(names) > 1000
    assert [name for name, value in names.items() if not is_described(value)] == []


def test_every_public_callable_has_a_signature():
    callables = {name: value for name, value in public_names() if callable(value)}
    assert [name for name, value in callables.items() if not has_signature(value)] == []


def test_a_compiled_class_states_the_parameters_of_its_constructor():
    stated = [cls for cls in public_classes() if cls.__text_signature__]
    assert {bitrook.Board, bitrook.Move, bitrook.Piece, bitrook.SquareSet} <= set(stated)
    for cls in stated:
        sources = (compiled_constructors().get(base.__name__) for base in cls.__mro__)
        written = re.sub(r": [^=,]+", "", ast.unparse(next(filter(None, sources))))
        assert f"({written.removeprefix('self, ')})" == cls.__text_signature__
        assert "--" not in cls.__doc__
    fen = inspect.signature(bitrook.variant.AtomicBoard).parameters["fen"]
    assert fen.default == bitrook.STARTING_FEN


def test_importing_bitrook_loads_no_submodule_until_it_is_used():
    program = "import sys, bitrook\nprint(*sys.modules)\nbitrook.pgn.Game, bitrook.engine.Limit"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert set(loaded) & set(PUBLIC_MODULES) == {"bitrook"}


def type_parameters(value):
    bases = vars(value).get("__orig_bases__", ()) if isinstance(value, type) else ()
    return {each for base in bases for each in getattr(base, "__parameters__", ())}


def instance_type(cls):
    bounds = [each.__bound__ or int for each in type_parameters(cls)]
    arguments = ", ".join(public_classes().get(bound, "int") for bound in bounds)
    return public_classes()[cls] + (f"[{arguments}]" if arguments else "")


@pytest.fixture
def users_program(tmp_path):
    """`typed_program.py`, and a line that reveals each public name's type, outside this project."""
    lines = {
        f"{module}.{name}": f"reveal_type({module}.{name})"
        for module in PUBLIC_MODULES
        for name, value in public_values(module).items()
        if not (hasattr(typing, name) and not is_ours(value)) and not type_parameters(value)
    }
    for cls, name in public_classes().items():
        for member in (each for each in members_of(cls) if not each.startswith("_")):
            head = f"def use_{len(lines)}(value: {instance_type(cls)}) -> None"
            lines[f"{name}.{member}"] = f"{head}: reveal_type(value.{member})"
    for name in OF_ANY_TYPE:
        del lines[name]
    program = [
        "import bitrook.analysis, bitrook.data, bitrook.database, bitrook.openings",
        *lines.values(),
    ]
    (tmp_path / "names.py").write_text("\n".join(program))
    (tmp_path / "program.py").write_text(TYPED_PROGRAM.read_text())
    return list(lines)


def run_checker(folder, *arguments):
    command = [sys.executable, "-m", *arguments, "names.py", "program.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_mypy_knows_every_type(users_program, tmp_path, library):
    library("mypy")
    said = run_checker(tmp_path, "mypy", "--strict")
    assert re.findall(r".*: error: .*", said) == []
    types = dict(zip(users_program, re.findall(r'Revealed type is "(.*)"', said), strict=True))
    vague = re.compile(r"(^|-> )Any$|^(builtins\.)?object$")
    assert [name for name, kind in types.items() if vague.search(kind)] == []


def test_pyright_knows_every_type(users_program, tmp_path, library):
    library("pyright")
    said = run_checker(tmp_path, "pyright", "--outputjson", "--pythonpath", sys.executable)
    found = json.loads(said)["generalDiagnostics"]
    assert [each["message"] for each in found if each["severity"] == "error"] == []
    types = [each["message"] for each in found if each["severity"] == "information"]
    assert len(types) == len(users_program)
    assert [each for each in types if re.search(r"\bUnknown\b", each)] == []
