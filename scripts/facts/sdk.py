"""Reads type tokens, property names and shapes from the text of a Pulumi Python SDK."""

from __future__ import annotations

import ast
import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from model import Attribute, Shape

# Generated code is regular enough for patterns, which are far cheaper than parsing 700 MB of Python.
CLASS = re.compile(r"\nclass (\w+)(?:\((.*)\))?:\n")
GETTER = re.compile(r'    @pulumi\.getter(?:\(name="(.*)"\))?\n(?:    @.*\n)*    def (\w+)\(self\) -> (.*):\n')
TOKEN = re.compile(r"__self__\)\.__init__\(\n +'([^']+:[^']+)'")
ARGUMENTS = re.compile(r"__props__ = (\w+)\.__new__")
SECRETS = re.compile(r"ResourceOptions\(additional_secret_outputs=(\[.*\])\)")
REPLACES = re.compile(r"ResourceOptions\(replace_on_changes=(\[.*\])\)")
DEFAULTED = re.compile(r"        if (\w+) is None:\n            \1 = ")
DATED_API = re.compile(r"/v\d{8}")
INVOKE = re.compile(r"pulumi\.runtime\.invoke\('([^']+)'")
INVOKE_ARGUMENT = re.compile(r"__args__\['(\w+)'\] =")

SCALARS = {"str": "s", "int": "n", "float": "n", "bool": "b"}


@dataclass(frozen=True, order=True)
class ClassName:
    module: str
    name: str
    output: bool


@dataclass(frozen=True)
class Form:
    """One member of a property's union type."""

    kind: str
    elements: tuple[Form, ...] = ()
    cls: ClassName | None = None


@dataclass
class Sdk:
    resources: dict[str, Shape] = field(default_factory=dict)
    replace_paths: dict[str, list[str]] = field(default_factory=dict)
    lookup_arguments: dict[str, list[str]] = field(default_factory=dict)
    """For each `get` function, such as `azure-native:web:getWebApp`, the names of its arguments."""


def read(wheel: Path) -> Sdk:
    return Reader().read(wheel)


@cache
def parse(annotation: str) -> ast.expr:
    return ast.parse(annotation, mode="eval").body


def classes(text: str) -> Iterator[tuple[str, str, str]]:
    """Yields the name, bases and body of each top-level class."""
    parts = CLASS.split(text)
    for at in range(1, len(parts), 3):
        yield parts[at], parts[at + 1] or "", parts[at + 2]


def listed(pattern: re.Pattern[str], body: str) -> list[str]:
    found = pattern.search(body)
    return list(json.loads(found[1])) if found else []


def resolve(module: str, reference: str) -> ClassName:
    """Resolves `X`, `outputs.X`, `_root_inputs.X` or `_meta.v1.outputs.X`, as written in `module`."""
    *path, name = reference.split(".")
    output = bool(path) and path[-1].endswith("outputs")
    if path and path[0].startswith("_root_"):
        module = ""
    elif path and path[0].startswith("_"):
        module = "/".join(part for part in path if part != "outputs")[1:]
    return ClassName(module, name, output)


def innermost(forms: Iterable[Form]) -> Iterator[Form]:
    for form in forms:
        yield from form.elements or (form,)


class Reader:
    def __init__(self) -> None:
        self.properties: dict[ClassName, dict[str, str]] = {}
        self.defaulted: dict[ClassName, set[str]] = {}
        self.enums: dict[tuple[str, str], str] = {}
        self.shapes: dict[frozenset[ClassName], Shape] = {}
        self.unfilled: list[frozenset[ClassName]] = []

    def read(self, wheel: Path) -> Sdk:
        sdk = Sdk()
        secrets: dict[str, list[str]] = {}
        with zipfile.ZipFile(wheel) as archive:
            for path in sorted(archive.namelist()):
                _, *folders, file = path.split("/")
                if not file.endswith(".py") or DATED_API.search(path):
                    continue
                if file.startswith("get_"):
                    text = archive.read(path).decode()
                    if function := INVOKE.search(text):
                        sdk.lookup_arguments[function[1]] = INVOKE_ARGUMENT.findall(text)
                    continue
                module = "/".join(folders)
                shared = file in ("_inputs.py", "outputs.py")
                # A resource's own classes can have the name of a nested type, so they are qualified by their file.
                prefix = "" if shared else file
                for name, bases, body in classes(archive.read(path).decode()):
                    if file == "_enums.py":
                        self.enums[module, name] = "s" if "str" in bases else "n"
                        continue
                    token = None if shared else TOKEN.search(body)
                    cls = ClassName(module, prefix + name, file == "outputs.py" or token is not None)
                    getters, defaulted = GETTER.findall(body), set(DEFAULTED.findall(body))
                    self.properties[cls] = {wire or own: hint for wire, own, hint in getters}
                    self.defaulted[cls] = {wire or own for wire, own, _ in getters if own in defaulted}
                    if token and (arguments := ARGUMENTS.search(body)):
                        inputs = ClassName(module, prefix + arguments[1], output=False)
                        sdk.resources[token[1]] = self.shape([inputs, cls])
                        sdk.replace_paths[token[1]] = listed(REPLACES, body)
                        secrets[token[1]] = listed(SECRETS, body)
        while self.unfilled:
            self.fill(self.unfilled.pop())
        for resource, names in secrets.items():
            attributes = sdk.resources[resource].attributes
            for name in attributes.keys() & names:
                attributes[name] = replace(attributes[name], flags=attributes[name].flags | {"X"})
        return sdk

    def shape(self, members: Iterable[ClassName]) -> Shape:
        """The shape that unites the input and output classes of one place."""
        key = frozenset(members)
        if key not in self.shapes:
            self.shapes[key] = Shape()
            self.unfilled.append(key)
        return self.shapes[key]

    def fill(self, members: frozenset[ClassName]) -> None:
        inputs = [cls for cls in members if not cls.output]
        for name in sorted({name for cls in members for name in self.properties[cls]}):
            taken: set[Form] = set()
            given: set[Form] = set()
            required = bool(inputs)
            for cls in members:
                hint = self.properties[cls].get(name)
                if hint is not None:
                    (given if cls.output else taken).update(self.forms(cls.module, parse(hint)))
                if not cls.output and (hint is None or hint.startswith(("Optional[", "pulumi.Input[Optional["))):
                    required = False
            attribute = self.attribute(taken, given)
            if taken:
                attribute.flags |= {"I", "R"} if required else {"I"}
            attribute.is_output = bool(given)
            hints = (self.properties[cls].get(name, "Optional[") for cls in members if cls.output)
            attribute.is_always_output = any("Optional[" not in hint for hint in hints)
            attribute.has_sdk_default = any(name in self.defaulted[cls] for cls in inputs)
            self.shapes[members].attributes[name] = attribute

    def attribute(self, taken: set[Form], given: set[Form]) -> Attribute:
        kinds = {form.kind for form in taken or given}
        stored = {form.kind for form in given}
        converted = len(kinds) > 1 or kinds == {"a"}
        if len(kinds) > 1:
            kinds = stored if len(stored) == 1 and stored <= kinds else {"a"}
        (kind,) = kinds
        inner = list(innermost(form for form in taken | given if form.kind == kind))
        members = {form.cls for form in inner if form.cls}
        # If the input takes anything, the output's class does not say what may be written there.
        open_ended = any(form.kind == "a" for form in innermost(taken))
        return Attribute(kind, shape=self.shape(members) if members and not open_ended else None, converted=converted)

    def forms(self, module: str, hint: ast.expr) -> tuple[Form, ...]:
        if isinstance(hint, ast.Subscript):
            generic = ast.unparse(hint.value)
            arguments = hint.slice.elts if isinstance(hint.slice, ast.Tuple) else [hint.slice]
            if generic == "Literal":
                return (Form(SCALARS[type(ast.literal_eval(arguments[0])).__name__]),)
            if generic in ("Sequence", "Mapping"):
                return (Form("l" if generic == "Sequence" else "m", self.forms(module, arguments[-1])),)
            return tuple(form for argument in arguments for form in self.forms(module, argument))
        if isinstance(hint, ast.Constant) and isinstance(hint.value, str):
            cls = resolve(module, hint.value)
            if cls in self.properties:
                return (Form("o", cls=cls),)
            return (Form(self.enums.get((cls.module, cls.name), "a")),)
        return (Form(SCALARS.get(ast.unparse(hint).rpartition("builtins.")[2], "a")),)
