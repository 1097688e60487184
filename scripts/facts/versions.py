"""Finds the Terraform release that each release of a Pulumi provider wraps."""

import re
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

import table
from downloads import FACTS, Downloads, output
from pins import AWS, AWS_6, PACKAGES, History, Package

Version = tuple[int, ...]


def parse(text: str) -> Version:
    return tuple(int(number) for number in text.removeprefix("v").split("."))


def show(version: Version) -> str:
    return ".".join(map(str, version))


def releases(history: History, downloads: Downloads) -> list[tuple[Version, Version]]:
    """Pairs of a Pulumi release and the Terraform release that it was the first to wrap, in order."""
    found = dict(by_new_types(downloads) if history.package == "aws" else by_source(history, downloads))
    if history.by_subject:
        found = dict(by_subject(history, downloads)) | found
    found.update((parse(pulumi), parse(terraform)) for pulumi, terraform in history.known)
    pairs: list[tuple[Version, Version]] = []
    for pulumi, terraform in sorted(found.items()):
        if not pairs or terraform > pairs[-1][1]:
            pairs.append((pulumi, terraform))
    if history.package == "aws":
        return pairs
    return sorted(pairs + list(ends_of_lines(pairs, tags(bridge(history, downloads)))))


def ends_of_lines(
    pairs: list[tuple[Version, Version]], released: Iterable[Version]
) -> Iterator[tuple[Version, Version]]:
    """The last Pulumi release of a major version, where one of its releases would else be taken for Terraform's."""
    wrapped = {terraform for _, terraform in pairs}
    for major, group in groupby(sorted(released), key=lambda version: version[0]):
        before = [pair for pair in pairs if pair[0][0] <= major]
        unlisted = [version for version in group if before and version > before[-1][0]]
        if wrapped.intersection(unlisted):
            yield unlisted[-1], before[-1][1]


def bridge(history: History, downloads: Downloads) -> list[str]:
    return downloads.history(history.bridge or f"pulumi/pulumi-{history.package}")


def tags(git: list[str]) -> dict[Version, str]:
    """The commit of each release."""
    listing = output([*git, "show-ref", "--tags", "--dereference"]).decode()
    found = re.findall(r"(?m)^(\w+) refs/tags/v(\d+\.\d+\.\d+)(?:\^\{\})?$", listing)
    return {parse(version): commit for commit, version in found}


def answer(command: list[str]) -> str:
    """Nothing if the command fails, as it does for a file or a commit that is not there."""
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def by_source(history: History, downloads: Downloads) -> Iterator[tuple[Version, Version]]:
    """By the `upstream` submodule, or else by go.mod. A release that builds on a fork is left out."""
    pulumi = bridge(history, downloads)
    terraform = downloads.history(history.terraform)
    released = {commit: version for version, commit in tags(terraform).items()}
    module = re.escape(history.terraform.partition("/")[2])
    for version, commit in tags(pulumi).items():
        pinned = answer([*pulumi, "rev-parse", "--quiet", "--verify", f"{commit}:upstream"])
        if not pinned:
            manifest = answer([*pulumi, "show", f"{commit}:provider/go.mod"])
            # A release, or a pseudo-version, which ends in a commit.
            required = re.search(rf"(?m)/{module}(?:/v\d+)? (?:v\S+-(\w{{12}})|(v[\d.]+))(?: |$)", manifest)
            if not required or re.search(rf"/{module}(/v\d+)? =>", manifest):
                continue
            pinned = required[1] or required[2]
        if pinned in released:
            yield version, released[pinned]
        elif tag := answer([*terraform, "describe", "--tags", "--abbrev=0", "--match=v*", "--exclude=*-*", pinned]):
            yield version, parse(tag)


def by_subject(history: History, downloads: Downloads) -> Iterator[tuple[Version, Version]]:
    """By the last commit before each release whose subject is "Upgrade terraform-provider-NAME to vVERSION"."""
    pulumi = bridge(history, downloads)
    subject = re.compile(rf"(?m)^Up(?:grade|date) {history.terraform.partition('/')[2]} to v(\d+\.\d+\.\d+)(?: |$)")
    for version, commit in tags(pulumi).items():
        if upgrade := subject.search(answer([*pulumi, "log", "--format=%s", commit])):
            yield version, parse(upgrade[1])


def by_new_types(downloads: Downloads) -> Iterator[tuple[Version, Version]]:
    """For AWS, whose repository is too big to read: the first SDK that has the types which a release added."""
    listing = output([sys.executable, "-m", "pip", "index", "versions", "pulumi-aws"]).decode()
    published = sorted({parse(text) for text in re.findall(r"\d+\.\d+\.\d+", listing)})
    for name, added in (("aws@6", added_in_changelog(downloads)), ("aws", added_in_index(downloads))):
        newest = next(parse(package.version) for package in PACKAGES if package.table == name)
        _, tokens = table.read((FACTS / f"{name}.tsv").read_text())
        waiting = {release: {tokens[name] for name in names if name in tokens} for release, names in added.items()}
        waiting = {release: types for release, types in waiting.items() if types}
        for version in (version for version in published if version[0] == newest[0] and version <= newest):
            if not waiting:
                break
            files = modules(version, downloads)
            # Pulumi may leave a type out for a while, so most of them will do.
            held = [
                release
                for release, types in waiting.items()
                if 2 * len(set(map(module_of, types)) & files) > len(types)
            ]
            if held:
                yield version, max(held)
                waiting = {release: types for release, types in waiting.items() if release > max(held)}


def modules(version: Version, downloads: Downloads) -> set[str]:
    with zipfile.ZipFile(downloads.wheel(Package("aws", show(version)))) as wheel:
        return {path.partition("/")[2].removesuffix(".py").replace("_", "") for path in wheel.namelist()}


def module_of(token: str) -> str:
    return token.split(":")[1].lower()


def added_in_index(downloads: Downloads) -> Mapping[Version, set[str]]:
    git = downloads.history(AWS.source.name)
    added: dict[Version, set[str]] = {}
    seen: set[str] = set()
    for version, commit in sorted(tags(git).items()):
        listing = output([*git, "ls-tree", "--name-only", f"{commit}:index/resources"]).decode()
        added[version] = set(listing.replace(".json", "").split()) - seen
        seen |= added[version]
    return added


def added_in_changelog(downloads: Downloads) -> Mapping[Version, set[str]]:
    text = output([*downloads.history(AWS_6.source.name), "show", f"{AWS_6.source.commit}:CHANGELOG.md"]).decode()
    parts = re.split(r"(?m)^## (\d+\.\d+\.\d+)", text)
    sections = zip(parts[1::2], parts[2::2], strict=True)
    return {parse(version): set(re.findall(r"New Resource:\W+(aws_\w+)", body)) for version, body in sections}
