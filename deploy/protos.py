"""Writes the .proto files from the protocols and records of argraft_core.api, and compiles them.

    python -m deploy.protos [--check]

A field's number is read from the .proto files as they stand, so it never changes and is never used again.
"""

import filecmp
import inspect
import pkgutil
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.alias_generators import to_pascal
from pydantic.fields import FieldInfo

import argraft_core.api
from argraft_core.rpc.methods import Call, calls_of

FOLDER = Path("argraft/v1")
TIMESTAMP = "google.protobuf.Timestamp"
SCALARS = {bool: "bool", int: "int64", float: "double", str: "string", bytes: "bytes", datetime: TIMESTAMP}
# Other people's programs make these calls, so they and their messages are written with their comments.
PUBLIC = re.compile(r"Miner\.\w+|Reader\.\w+|Placer\.(place|explore)|Events\.\w+")

RecordType = type[BaseModel]


@dataclass
class Numbers:
    """One message's field numbers. A field whose type changes is a new field."""

    fields: dict[str, int] = field(default_factory=dict)
    spent: set[int] = field(default_factory=set)

    def of(self, declaration: str) -> int:
        if declaration not in self.fields:
            self.fields[declaration] = max(self.spent, default=0) + 1
            self.spent.add(self.fields[declaration])
        return self.fields[declaration]


def read_numbers(protos: Iterable[str]) -> dict[str, Numbers]:
    messages: dict[str, Numbers] = defaultdict(Numbers)
    for name, body in re.findall(r"^message (\w+) \{$(.*?)^\}", "\n".join(protos), re.M | re.S):
        numbers = messages[name]
        for reserved in re.findall(r"^  reserved (.+);", body, re.M):
            numbers.spent.update(map(int, reserved.split(",")))
        for declaration, number in re.findall(r"^  (?:optional )?(\w.*) = (\d+);", body, re.M):
            # After a merge two fields may claim one number. The first keeps it.
            if int(number) not in numbers.fields.values():
                numbers.fields.setdefault(declaration, int(number))
            numbers.spent.add(int(number))
    return messages


def _kinds(annotation: Any) -> set[Any]:
    """The plain types that an annotation allows."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _kinds(parts[0])
    if origin is Literal:
        return set(map(type, parts))
    return set().union(*map(_kinds, parts)) if origin in (Union, UnionType) else {annotation}


def _leaves(annotation: Any) -> Iterator[Any]:
    yield from (leaf for part in get_args(annotation) for leaf in _leaves(part))
    yield annotation


def _is_record(kind: Any) -> bool:
    return inspect.isclass(kind) and not get_origin(kind) and issubclass(kind, BaseModel)


def _parts(record: RecordType) -> list[Any]:
    return [leaf for declared in record.model_fields.values() for leaf in _leaves(declared.annotation)]


def _reached(calls: Iterable[Call]) -> set[RecordType]:
    found: set[RecordType] = set()
    waiting: list[RecordType] = [record for call in calls for record in (call.request, call.response)]
    while waiting:
        if (record := waiting.pop()) not in found:
            found.add(record)
            waiting += filter(_is_record, _parts(record))
    return found


def _file_of(defined: type) -> str:
    package, _, module = defined.__module__.rpartition(".")
    return module if package == argraft_core.api.__name__ else "types"


def _single(annotation: Any) -> str:
    match list(_kinds(annotation)):
        case [kind] if _is_record(kind):
            return str(kind.__name__)
        case [kind] if kind in SCALARS:
            return SCALARS[kind]
    raise TypeError(f"a .proto file has no type for {annotation}")


def _typed(declared: FieldInfo) -> tuple[bool, str]:
    """Whether a field must be marked optional, and its type."""
    kinds = _kinds(declared.annotation)
    # A field that is left out reads as zero, unless it is marked.
    needs_presence = NoneType in kinds or bool(_default(declared))
    kind, *others = kinds - {NoneType}
    if others:
        raise TypeError("a field has one type")
    if get_origin(kind) not in (list, tuple, dict):
        return needs_presence, _single(kind)
    if needs_presence:
        raise TypeError("a list or dict that is left out reads as empty, so it can have no other default")
    if get_origin(kind) is dict:
        return False, f"map<{', '.join(map(_single, get_args(kind)))}>"
    return False, f"repeated {_single(get_args(kind)[0])}"


def _default(declared: FieldInfo) -> Any:
    return None if declared.is_required() else declared.get_default(call_default_factory=True)


def _comment(text: str | None, indent: str = "") -> list[str]:
    prefix = f"{indent}// "
    return textwrap.wrap(" ".join((text or "").split()), 110, initial_indent=prefix, subsequent_indent=prefix)


def _described(declared: FieldInfo) -> str:
    literals = [leaf for leaf in _leaves(declared.annotation) if get_origin(leaf) is Literal]
    choices = ", ".join(repr(choice) for literal in literals for choice in get_args(literal))
    default = _default(declared)
    added = (f" One of {choices}." if choices else "") + (f" Unset means {default!r}." if default else "")
    return (declared.description or "") + added.replace("'", '"')


def _message(record: RecordType, numbers: Numbers, public: bool) -> list[str]:
    lines, used = [], set()
    for name, declared in record.model_fields.items():
        try:
            optional, kind = _typed(declared)
        except TypeError as error:
            raise TypeError(f"{record.__name__}.{name}: {error}") from None
        used.add(number := numbers.of(f"{kind} {name}"))
        lines += _comment(_described(declared), "  ") if public else []
        lines.append(f"  {'optional ' * optional}{kind} {name} = {number};")
    if retired := sorted(numbers.spent - used):
        lines.append(f"  reserved {', '.join(map(str, retired))};")
    return ["", *_comment(record.__doc__ if public else ""), f"message {record.__name__} {{", *lines, "}"]


def is_public(api: type, call: Call) -> bool:
    return bool(PUBLIC.fullmatch(f"{api.__name__}.{call.name}"))


def _service(api: type) -> list[str]:
    lines = ["", f"service {api.__name__} {{"]
    for call in calls_of(api):
        lines += _comment(getattr(api, call.name).__doc__, "  ") if is_public(api, call) else []
        answer = "stream " * call.streams + call.response.__name__
        lines.append(f"  rpc {to_pascal(call.name)}({call.request.__name__}) returns ({answer});")
    return [*lines, "}"]


def write_protos(apis: list[type], numbers: dict[str, Numbers]) -> dict[str, str]:
    """The text of each file, by its name. Records from outside argraft_core.api share types.proto."""
    public = _reached(call for api in apis for call in calls_of(api) if is_public(api, call))
    bodies: dict[str, list[str]] = defaultdict(list)
    needs: dict[str, list[Any]] = defaultdict(list)
    for api in apis:
        bodies[_file_of(api)] += _service(api)
        needs[_file_of(api)] += [record for call in calls_of(api) for record in (call.request, call.response)]
    named: dict[str, RecordType] = {}
    records = _reached(call for api in apis for call in calls_of(api))
    for record in sorted(records, key=lambda record: record.__name__):
        if (other := named.setdefault(record.__name__, record)) is not record:
            raise TypeError(f"{record.__module__} and {other.__module__} each define {record.__name__}")
        bodies[_file_of(record)] += _message(record, numbers[record.__name__], record in public)
        needs[_file_of(record)] += _parts(record)
    return {f"{file}.proto": "\n".join([*_head(file, needs[file]), *bodies[file], ""]) for file in bodies}


def _head(file: str, needs: list[Any]) -> list[str]:
    imports = sorted({f"argraft/v1/{_file_of(kind)}" for kind in needs if _is_record(kind)})
    imports += ["google/protobuf/timestamp"] * (datetime in needs)
    return [
        "// Generated from argraft_core by `make protos`. Don't edit it.",
        'syntax = "proto3";',
        "package argraft.v1;",
        *(f'import "{name}.proto";' for name in imports if name != f"argraft/v1/{file}"),
    ]


def protocols() -> list[type]:
    names = [module.name for module in pkgutil.iter_modules(argraft_core.api.__path__, "argraft_core.api.")]
    return [
        value
        for name in names
        for value in vars(import_module(name)).values()
        if getattr(value, "_is_protocol", False) and value.__module__ == name
    ]


def _generated(root: Path) -> set[str]:
    return {path.name for pattern in ("*.proto", "*_pb2*.py*") for path in (root / FOLDER).glob(pattern)}


def main(check: bool) -> None:
    root = Path(__file__).parents[1] / "protos"
    numbers = read_numbers(path.read_text() for path in sorted((root / FOLDER).glob("*.proto")))
    with tempfile.TemporaryDirectory() as scratch:
        fresh = Path(scratch)
        (fresh / FOLDER).mkdir(parents=True)
        for name, text in write_protos(protocols(), numbers).items():
            (fresh / FOLDER / name).write_text(text)
        outputs = [f"--{kind}_out=." for kind in ("python", "pyi", "grpc_python")]
        sources = sorted(FOLDER / name for name in _generated(fresh))
        protoc = [sys.executable, "-m", "grpc_tools.protoc", "-I."]
        subprocess.run([*protoc, *outputs, *sources], cwd=fresh, check=True)
        names = sorted(_generated(root) | _generated(fresh))
        _, changed, lone = filecmp.cmpfiles(root / FOLDER, fresh / FOLDER, names, shallow=False)
        if check and changed + lone:
            sys.exit(f"Out of date, so run `make protos`: {', '.join(changed + lone)}")
        for name in changed + lone:
            (root / FOLDER / name).unlink(missing_ok=True)
            if (fresh / FOLDER / name).exists():
                shutil.copy(fresh / FOLDER / name, root / FOLDER)


if __name__ == "__main__":
    main(check="--check" in sys.argv)
