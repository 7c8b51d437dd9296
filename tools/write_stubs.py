"""Write the `.pyi` files through which mypy sees what the `.pxd` files declare.

Each package gets one `declarations.pyi`, with the C types, constants and inline functions of all
its `.pxd` files and of the packages that it builds on.
With `--check`, report stale stubs and write nothing.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
HEADER = "# Written by tools/write_stubs.py from the .pxd files. Run `make stubs` to update it.\n"

BUILDS_ON = {
    "core": None,
    "rules": "core",
    "pgn": "rules",
    "polyglot": "rules",
    "tablebase": "rules",
    "search": "tablebase",
    "data": "pgn",
    "database": "rules",
    "training": "search",
}
PREAMBLE = """from typing import Any, Self, TypeAlias

class Struct:
    def __getitem__(self, index: int) -> Self: ...  # a pointer to one may be indexed
    def __setitem__(self, index: int, value: Self) -> None: ...
"""

C_INTEGER = re.compile(r"(unsigned )?(char|short|int|long long)|u?int\d+_t|size_t|Py_\w+_t")
SPECIAL_TYPES = {
    "void": "None",
    "bint": "bool",
    "list": "list[Any]",
    "double": "float",
    "float": "float",
    "object": "Any",
    "const char*": "bytes",
    "const unsigned char*": "bytes",
    "char*": "list[int]",
    "void*": "Any",
    "Bitboard*": "Any",
    "int16_t*": "Any",
    "uint16_t*": "Any",
    "void**": "Any",
    "tuple": "tuple[Any, ...]",
    "dict": "dict[Any, Any]",
    "Py_UCS4": "int",
    "unsigned char*": "Any",
    "const void*": "Any",
    "float*": "Any",
    "uint8_t*": "Any",
    "int8_t*": "Any",
    "int32_t*": "Any",
    "int*": "Any",
    "short*": "Any",
    "int64_t*": "Any",
}
STRUCT = re.compile(r"cdef (?:packed )?struct (\w+):")
DECLARATOR = re.compile(r'(?P<type>.+?[ *])(?P<name>\w+)(?P<sizes>(\[[^]]+\])*)(?: "[^"]*")?')
FUNCTION = re.compile(r'(?P<head>[^(]+?)(?: "[^"]*")?\((?P<parameters>[^)]*)\).*')


def python_type(c_type: str, dimensions: int = 0) -> str:
    c_type = c_type.strip()
    if dimensions:
        return f"list[{python_type(c_type, dimensions - 1)}]"
    if c_type in SPECIAL_TYPES:
        return SPECIAL_TYPES[c_type]
    bare = c_type.rstrip("*")  # a pointer is used just like the thing it points to
    return "int" if C_INTEGER.fullmatch(bare) else bare


def split_declarator(text: str) -> tuple[str, str]:
    found = DECLARATOR.fullmatch(text.strip())
    if found is None:
        raise SystemExit(f"cannot read the declaration {text!r}")
    return found["name"], python_type(found["type"], found["sizes"].count("["))


def declaration(text: str) -> str:
    if text.startswith("ctypedef "):
        return "{}: TypeAlias = {}".format(*split_declarator(text.removeprefix("ctypedef ")))
    function = None if text.endswith('"') else FUNCTION.fullmatch(text)
    if function is None:
        return "{}: {}".format(*split_declarator(text))
    name, result = split_declarator(function["head"])
    parameters = [split_declarator(each) for each in function["parameters"].split(",") if each]
    return f"def {name}({', '.join(map(': '.join, parameters))}) -> {result}: ..."


def translate(source: str) -> Iterator[str]:
    block = ""
    for line in re.sub(r'(?s)""".*?"""|#[^\n]*', "", source).splitlines():
        text = line.strip()
        if not text:
            continue
        if not line.startswith(" "):
            block = text
            if found := re.fullmatch(
                r"from (?:libc|cpython)\.(?!stdint|time)\w+ cimport (.*)", text
            ):
                yield from (f"{name}: Any" for name in found[1].split(", "))
            elif found := STRUCT.fullmatch(text):
                yield f"class {found[1]}(Struct):"
            elif text.startswith("ctypedef"):
                yield declaration(text)
            elif text.startswith("cdef inline") and text.endswith(":"):
                yield declaration(text.removeprefix("cdef inline "))
        elif block == "cdef enum:":
            yield f"{text.split()[0]}: int"
        elif STRUCT.fullmatch(block):
            yield f"    {declaration(text)}"
        elif block.startswith("cdef extern") and text.startswith("ctypedef struct"):
            yield f"class {text.split()[2]}: ..."
        elif block.startswith("cdef extern") and text != "pass":
            yield declaration(text)


def folder_of(package: str) -> Path:
    return ROOT / package if package == "training" else ROOT / "src" / "bitrook" / package


def stub_lines(package: str | None) -> list[str]:
    if package is None:
        return []
    known = stub_lines(BUILDS_ON[package])
    for source in sorted(folder_of(package).rglob("*.pxd")):
        for line in translate(source.read_text()):
            if not (re.fullmatch(r"\w+: Any", line) and line in known):  # a C library's name
                known.append(line)
    return known


def stub_text(package: str) -> str:
    base = BUILDS_ON[package]
    imports = f"from typing import Any, TypeAlias\n\nfrom bitrook.{base}.declarations import *\n"
    if package == "rules":
        imports += "from bitrook.rules.move import Move\n"
    own_lines = stub_lines(package)[len(stub_lines(base)) :]
    return "\n".join([HEADER, imports if base else PREAMBLE, *own_lines, ""])


def main() -> None:
    for package in BUILDS_ON:
        stub, text = folder_of(package) / "declarations.pyi", stub_text(package)
        if "--check" not in sys.argv:
            stub.write_text(text)
        elif not stub.exists() or stub.read_text() != text:
            raise SystemExit(f"{stub} is out of date: run `make stubs`")


if __name__ == "__main__":
    main()
