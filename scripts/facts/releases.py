#!/usr/bin/env python3
"""Regenerates facts/releases/ from the providers' tags and changelogs. Needs pip, git and the tables of generate.py."""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import changelogs
import table
import versions
from downloads import FACTS, Downloads, parse_command_line
from pins import HISTORIES, PACKAGES, History
from versions import Version, show

Row = tuple[str, ...]


def fixes(history: History, wrapped: list[tuple[Version, Version]], downloads: Downloads) -> Iterator[Row]:
    names = [package.table for package in PACKAGES if package.name == history.package]
    tables = [table.read((FACTS / f"{name}.tsv").read_text()) for name in names]
    renamed = renamed_attributes()
    for entry in changelogs.entries(history, downloads):
        first = next((pulumi for pulumi, terraform in wrapped if terraform >= entry.release), None)
        # Before the first pair, it is not known which Pulumi release was the first to have the fix.
        if not first or entry.release < wrapped[0][1]:
            continue
        for resources, tokens in tables:
            for name in entry.types & tokens.keys():
                for path in changelogs.paths(entry, resources[tokens[name]], renamed.get(name, {})):
                    yield tokens[name], path, entry.fault, show(first), show(entry.release), entry.link


def renamed_attributes() -> Mapping[str, Mapping[str, str]]:
    """For each Terraform type, Pulumi's name for an attribute, by Terraform's name in lower case."""
    rows = (line.split("\t") for line in (FACTS / "terraform/renamed-attributes.tsv").read_text().splitlines())
    return {
        name: {pair.partition("=")[0].lower(): pair.partition("=")[2] for pair in pairs.split()} for name, pairs in rows
    }


def committed(name: str, start: str) -> list[Row]:
    lines = (FACTS / "releases" / name).read_text().splitlines()
    return [tuple(line.split("\t")) for line in lines if line.startswith(start)]


def write(path: Path, rows: Iterable[Row]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes("".join("\t".join(row) + "\n" for row in rows).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="*", metavar="PACKAGE", help="the others keep their rows; the default is all")
    options, downloads = parse_command_line(parser)
    if strangers := set(options.packages) - {history.package for history in HISTORIES}:
        parser.error(f"not in pins.py: {', '.join(sorted(strangers))}")
    pairs: list[Row] = []
    mended: set[Row] = set()
    for history in HISTORIES:
        if options.packages and history.package not in options.packages:
            pairs += committed("versions.tsv", f"{history.package}\t")
            mended.update(committed("fixes.tsv", f"{history.package}:"))
            continue
        wrapped = versions.releases(history, downloads)
        found = set(fixes(history, wrapped, downloads))
        pairs += [(history.package, show(pulumi), show(terraform)) for pulumi, terraform in wrapped]
        mended |= found
        print(f"{history.package}: {len(wrapped)} releases, {len(found)} fixes", flush=True)
    write(options.out / "releases/versions.tsv", pairs)
    write(options.out / "releases/fixes.tsv", sorted(mended))


if __name__ == "__main__":
    main()
