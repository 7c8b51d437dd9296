"""The part of Cython's pure-Python mode that bitrook uses, as a type checker should see it."""

import builtins
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeAlias, TypeVar

_T = TypeVar("_T")

compiled: bool
nogil: AbstractContextManager[None]
gil: AbstractContextManager[None]
NULL: Any

void: TypeAlias = None
int: TypeAlias = builtins.int
short: TypeAlias = builtins.int
ushort: TypeAlias = builtins.int
bint: TypeAlias = bool
long: TypeAlias = builtins.int
longlong: TypeAlias = builtins.int
Py_ssize_t: TypeAlias = builtins.int
uint: TypeAlias = builtins.int
uchar: TypeAlias = builtins.int
double: TypeAlias = builtins.float
float: TypeAlias = builtins.float
p_void: TypeAlias = Any
p_int: TypeAlias = Any
p_float: TypeAlias = Any
p_short: TypeAlias = Any
p_uchar: TypeAlias = Any
p_const_char: TypeAlias = bytes
p_char: TypeAlias = Any

def address(value: _T) -> _T: ...
def declare(c_type: type[_T], value: object = ...) -> _T: ...
def cast(c_type: type[_T], value: object, typecheck: bool = ...) -> _T: ...
def sizeof(c_type_or_value: object) -> builtins.int: ...
def cclass(cls: _T) -> _T: ...
def freelist(size: builtins.int) -> Callable[[_T], _T]: ...
def trashcan(is_used: bool) -> Callable[[_T], _T]: ...
