"""Identifies a user's function by all that its results follow from, so that a folder never mixes two versions of it.

That is its compiled code, and the values and the other functions that it reads. The file is of no use: it may have been
edited since it was loaded, a prompt has none, and two closures over different data share one.
"""
import copyreg
import dis
import functools
import hashlib
import importlib.util
import io
import logging
import random
import site
import sys
import sysconfig
from collections import deque
from contextlib import suppress
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, Iterable, Iterator

import numpy as np
import pandas as pd
from tqdm import tqdm

LIBRARY_FOLDERS = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
# These change with every use, and hold nothing that defines a function.
TRANSIENT = (np.random.Generator, np.random.RandomState, random.Random, io.IOBase, logging.Logger, tqdm)
PLAIN = (type(None), type(...), bool, int, float, complex, str, bytes, range, np.generic)
MEMBER_LOADS = ("LOAD_ATTR", "LOAD_METHOD")
FILLING_METHODS = {"add", "append", "extend", "setdefault", "update"}
CONTAINERS = (list, dict, set, deque, np.ndarray)


def digest(function: object, *, with_data: bool = True) -> str:
    """Sixteen hexadecimal digits. Comments and layout play no part. Without data, only its own code counts."""
    total = hashlib.sha256()
    waiting = deque([function])
    seen: dict[int, tuple[int, object]] = {}  # It keeps them alive, since an id may be used again.
    while waiting:
        value = waiting.popleft()
        if id(value) in seen:
            total.update(b"as %d;" % seen[id(value)][0])
            continue
        if not isinstance(value, (*PLAIN, tuple, frozenset, CodeType)):
            seen[id(value)] = len(seen), value
        content, parts = (take_apart if with_data else code_of)(value)
        parts = list(parts)
        total.update(b"%s %d %d;" % (type(value).__name__.encode(), len(content), len(parts)) + content)
        waiting.extend(parts)
    return total.hexdigest()[:16]


def code_of(value: Any) -> tuple[bytes, Iterable[object]]:
    if isinstance(value, FunctionType):
        return b"", [value.__code__]
    if isinstance(value, type):
        return b"", [each for _, each in sorted(vars(value).items()) if isinstance(each, FunctionType)]
    return take_apart(value) if isinstance(value, (*PLAIN, tuple, CodeType)) else (b"", [])


def take_apart(value: Any) -> tuple[bytes, Iterable[object]]:
    """Returns its own content, and the values that it is made of."""
    if isinstance(value, PLAIN):
        return (hex(value) if isinstance(value, int) else repr(value)).encode(), []
    if isinstance(value, (list, tuple)):
        return b"", value
    if isinstance(value, dict):
        return b"", value.items()
    if isinstance(value, (set, frozenset)):
        return b"", sorted(map(digest, value))
    if isinstance(value, np.ndarray):
        cells = value.tolist() if value.dtype.hasobject else hashlib.sha256(value.tobytes()).digest()
        return b"", [str(value.dtype), value.shape, cells]
    if isinstance(value, (pd.DataFrame, pd.Series)):
        return b"", [value.to_numpy(), *(axis.to_numpy() for axis in value.axes)]
    if isinstance(value, CodeType):
        return value.co_code, [value.co_consts, value.co_names, value.co_varnames, value.co_freevars]
    if isinstance(value, ModuleType):
        return value.__name__.encode(), []
    if isinstance(value, FunctionType):
        return b"", parts_of_function(value)
    if isinstance(value, type):
        return b"", parts_of_class(value)
    return b"", [] if isinstance(value, TRANSIENT) else parts_of_object(value)


def is_installed(module_name: str) -> bool:
    """Of a library only the function or class itself counts, and not all that it reads."""
    module = sys.modules.get(module_name)
    if module is None or module_name == "__main__":
        return False
    file = getattr(module, "__file__", None)
    return file is None or file.startswith(LIBRARY_FOLDERS)


def instructions_in(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions_in(constant)


class Records:
    """The variables and .attributes that some code sets or fills, such as a counter, a log or a cache."""

    def __init__(self, *codes: CodeType) -> None:
        steps = [step for code in codes for step in instructions_in(code)]
        self.assigned = {self.name_in(step) for step in steps
                         if step.opname in ("STORE_GLOBAL", "STORE_DEREF", "STORE_ATTR")}
        self.filled = {self.name_in(step) for step, second, third in zip(steps, steps[1:], steps[2:])
                       if step.opname in ("LOAD_GLOBAL", "LOAD_DEREF", "LOAD_ATTR") and self.fills(second, third)}

    def include(self, name: str, value: object) -> bool:
        """Any other object with a method such as `update` may well be the user's model."""
        return name in self.assigned or (name in self.filled and isinstance(value, CONTAINERS))

    @staticmethod
    def name_in(step: dis.Instruction) -> str:
        return "." * step.opname.endswith("ATTR") + str(step.argval)

    @staticmethod
    def fills(second: dis.Instruction, third: dis.Instruction) -> bool:
        """Whether these two write into what was loaded before them."""
        if second.opname in MEMBER_LOADS:
            return second.argval in FILLING_METHODS
        loads_key = second.opname.startswith("LOAD_") and second.opname.count("LOAD_") == 1  # Some load two values.
        return loads_key and (third.opname == "STORE_SUBSCR" or (third.opname, third.arg) == ("COPY", 2))  # Or +=.


def modules_imported_by(function: FunctionType, steps: list[dis.Instruction]) -> Iterator[ModuleType]:
    """Those of the user's own that it imports in its body."""
    steps = [step for step in steps if step.opname != "EXTENDED_ARG"]
    for level, step in zip(steps, steps[2:]):
        if step.opname == "IMPORT_NAME":
            with suppress(ImportError, ValueError):
                name = importlib.util.resolve_name("." * level.argval + step.argval,
                                                   function.__globals__.get("__package__"))
                top = importlib.util.find_spec(name.partition(".")[0])
                if top and not (top.origin or "").startswith((*LIBRARY_FOLDERS, "built-in", "frozen")):
                    yield importlib.import_module(name)


def parts_of_function(function: FunctionType) -> Iterator[object]:
    code = function.__code__
    variables = {}
    for name, cell in zip(code.co_freevars, function.__closure__ or ()):
        try:
            variables[name] = cell.cell_contents
        except ValueError:  # It has not been assigned yet.
            pass
    if code.co_filename.startswith(LIBRARY_FOLDERS):
        yield from (function.__module__, code, variables)  # It may wrap one of the user's.
        return
    steps = list(instructions_in(code))
    for step in steps:
        if step.opname == "LOAD_GLOBAL" and step.argval in function.__globals__:
            variables.setdefault(step.argval, function.__globals__[step.argval])
    yield from (code, function.__defaults__, function.__kwdefaults__)
    records = Records(code)
    attributes = sorted({step.argval for step in steps if step.opname in (*MEMBER_LOADS, "IMPORT_FROM")})
    read = [value for name, value in variables.items() if not records.include(name, value)]
    for value in (*read, *modules_imported_by(function, steps)):
        yield value
        yield from members_read(value, attributes, set())


def members_read(module: object, names: list[str], visited: set[str]) -> Iterator[object]:
    """What a function may take from a module of the user's own."""
    if isinstance(module, ModuleType) and module.__name__ not in visited and not is_installed(module.__name__):
        visited.add(module.__name__)
        for member in (vars(module)[name] for name in names if name in vars(module)):
            yield member
            yield from members_read(member, names, visited)


def parts_of_class(kind: type) -> Iterator[object]:
    yield kind.__name__
    methods = [member.__code__ for _, member in sorted(vars(kind).items()) if isinstance(member, FunctionType)]
    if is_installed(kind.__module__):
        yield methods
        return
    yield kind.__bases__
    records = Records(*methods)
    for name, member in sorted(vars(kind).items()):
        is_log = isinstance(member, list) and f".{name}" in records.filled
        if isinstance(member, FunctionType) or not (is_log or name.startswith(("__", "_abc_"))):
            yield name, member


def parts_of_object(value: Any) -> list[object]:
    if isinstance(value, (staticmethod, classmethod)):
        return [value.__func__]
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, functools.partial):
        return [value.func, value.args, value.keywords]
    if "__wrapped__" in getattr(value, "__dict__", ()):
        return [value.__wrapped__]
    owner, method = (value.__self__, value.__func__) if isinstance(value, MethodType) else (value, type(value).__call__)
    if isinstance(method, FunctionType) and hasattr(owner, "__dict__") and not isinstance(owner, type):
        records = Records(method.__code__)
        held = {name: each for name, each in vars(owner).items() if not records.include(f".{name}", each)}
        return [method, type(owner), held]
    try:
        reducer = copyreg.dispatch_table.get(type(value))
        recipe = reducer(value) if reducer else value.__reduce_ex__(4)
    except Exception:  # Whatever cannot be pickled, such as a lock or a connection, counts by its type.
        return [type(value)]
    return [recipe] if isinstance(recipe, str) else [type(value), *recipe[:3], *(list(it or ()) for it in recipe[3:5])]
