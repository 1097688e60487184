"""Hands a provider's Go source to `readgo`, and types what comes back."""

import json
import re
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from downloads import Downloads, output
from pins import Repository, Upstream

INDEX_ENTRY = re.compile(r'(?ms)package \S+\n(?P<imports>import \(.*?^\)\n|import [^\n]*"\n)?\s*(?P<declaration>.*)')


class Declared(TypedDict):
    """An attribute as the Terraform provider declares it. The fields are explained in readgo."""

    kind: str
    flags: str
    compare: str
    block: int | None
    unread: bool


class Resource(TypedDict):
    block: int
    replanned: list[list[str]] | None
    assigned: list[str] | None
    only_computed: bool
    read_back: list[str] | None


class Provider(TypedDict):
    resources: dict[str, Resource]
    blocks: list[dict[str, Declared]]


def schemas(upstream: Upstream, downloads: Downloads) -> Provider:
    archive = pack(upstream.source, upstream.module, downloads, upstream.bridge if upstream.patched else None)
    provider: Provider = json.loads(readgo("schemas", archive, upstream.prefix))
    return provider


def overrides(upstream: Upstream, downloads: Downloads) -> dict[str, list[str]]:
    """For each Terraform name, the strings in the Pulumi provider's transforms of it."""
    if not upstream.bridge:
        return {}
    archive = pack(upstream.bridge, f"github.com/{upstream.bridge.name}", downloads)
    return dict(json.loads(readgo("overrides", archive, upstream.prefix)))


def bridged_tokens(upstream: Upstream, downloads: Downloads) -> dict[str, str]:
    """The Pulumi provider's own record of the token of each Terraform name."""
    if not upstream.bridge:
        return {}
    ((_, text),) = downloads.files(upstream.bridge, lambda path: path.endswith("/bridge-metadata.json"))
    recorded = json.loads(text).get("auto-aliasing", {}).get("resources", {})
    return {name: entry["current"] for name, entry in recorded.items()}


def readgo(mode: str, archive: Path, prefix: str) -> bytes:
    return output(["go", "run", "-C", Path(__file__).with_name("readgo"), ".", mode, archive.resolve(), prefix])


def pack(repository: Repository, module: str, downloads: Downloads, patches: Repository | None = None) -> Path:
    """Writes a zip in which each Go file lies under its import path."""
    files: Iterable[tuple[str, bytes]] = downloads.files(
        repository, lambda path: path.endswith((".go", ".goindex")) and not path.endswith("_test.go")
    )
    if patches:
        files = patched(files, downloads.files(replace(patches, folders=("patches",)), lambda _: True))
    if repository.name.endswith("-index"):
        files = from_index(files)
    archive = downloads.cache / "source.zip"
    with zipfile.ZipFile(archive, "w") as packed:
        for path, text in files:
            packed.writestr(path.removeprefix("vendor/") if path.startswith("vendor/") else f"{module}/{path}", text)
    return archive


def patched(files: Iterable[tuple[str, bytes]], patches: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    """The files with the patches applied. What a patch does to other files is left out."""
    texts = dict(files)
    for _, patch in patches:
        touched = [path for path in re.findall(r"(?m)^--- a/(.*)$", patch.decode()) if path in texts]
        with tempfile.TemporaryDirectory() as folder:
            for path in touched:
                Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, path).write_bytes(texts[path])
            output(["git", "-C", folder, "apply", *(f"--include={path}" for path in touched), "--exclude=*"], patch)
            texts.update((path, Path(folder, path).read_bytes()) for path in touched)
    yield from texts.items()


def from_index(files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    """Turns the index of the AWS provider back into Go."""
    constants: set[str] = set()
    for path, content in files:
        entry = INDEX_ENTRY.fullmatch(content.decode())
        if not entry:
            raise ValueError(f"{path} is not an index entry")
        imports, declaration = entry["imports"] or "", entry["declaration"]
        keyword = Path(path).name.partition(".")[0]
        if keyword == "var" and ("=" not in declaration or re.search(r"\biota\b", declaration)):
            continue  # its value depends on its place in a group
        if not declaration.startswith(("func ", "type ", "var ", "const ")):
            declaration = f"{keyword} {declaration}"  # it was cut from a group
        constants.update(re.findall(r"\bnames\.Attr(\w+)", declaration))
        yield path.removeprefix("index/"), f"package indexed\n{imports}{declaration}".encode()
    # The index leaves out package `names`, whose constants spell their own values: AttrKMSKeyID is "kms_key_id".
    lines = (f'const Attr{name} = "{snake_case(name)}"\n' for name in sorted(constants))
    yield "names/attributes.go", f"package names\n{''.join(lines)}".encode()


def snake_case(name: str) -> str:
    return "_".join(re.findall(r"[A-Z][A-Z0-9]+s?(?![a-z])|[A-Z][a-z0-9]*", name.replace("VPCID", "VpcId"))).lower()
