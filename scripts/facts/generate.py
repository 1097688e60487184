#!/usr/bin/env python3
"""Regenerates facts/PACKAGE.tsv from the pinned SDKs and provider sources. Needs pip, git and Go."""

import argparse
from collections.abc import Mapping
from dataclasses import replace

import native
import sdk
import source
import table
from bridged import Annotator, agreed
from downloads import Downloads, parse_command_line
from model import Shape
from naming import pair_resources, terraform_names
from pins import PACKAGES, Package, Upstream


def generate(package: Package, downloads: Downloads) -> str:
    types = sdk.read(downloads.wheel(package))
    if package.name == "azure-native":
        native.mark_never_returned(types)
        native.mark_defaults(types)
    native.mark_replacements(types)
    if package.cloudformation:
        native.mark_write_only(types, package.cloudformation, downloads)
    tokens: dict[str, str] = {}
    if upstream := package.upstream:
        plain = types.resources
        types.resources, tokens = annotated(package.name, plain, upstream, downloads)
        if upstream.later:
            later, more = annotated(package.name, plain, replace(upstream, source=upstream.later), downloads)
            types.resources = {token: agreed(shape, later[token], {}) for token, shape in types.resources.items()}
            tokens = more | tokens
    print(f"{package.table}: {len(types.resources)} types, {len(tokens)} Terraform names", flush=True)
    return table.render(package.version, types.resources, tokens)


def annotated(
    package: str, resources: Mapping[str, Shape], upstream: Upstream, downloads: Downloads
) -> tuple[dict[str, Shape], dict[str, str]]:
    """The resources with what the source says of them, and the token of each Terraform name."""
    if not upstream.source.folders:
        recorded = source.bridged_tokens(upstream, downloads)
        return dict(resources), {name: token for name, token in recorded.items() if token in resources}
    provider = source.schemas(upstream, downloads)
    overrides = source.overrides(upstream, downloads)
    tokens = pair_resources(provider, resources, source.bridged_tokens(upstream, downloads), dict(upstream.renamed))
    annotator = Annotator(package, provider, upstream.wary)
    done = {
        token: annotator.resource(resources[token], provider["resources"][name], overrides.get(name, []))
        for token, name in terraform_names(tokens, resources).items()
    }
    return {**resources, **done}, tokens


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="*", metavar="PACKAGE", help="such as aws or aws@6; the default is all")
    options, downloads = parse_command_line(parser)
    known = {package.table: package for package in PACKAGES}
    if strangers := set(options.packages) - known.keys():
        parser.error(f"not in pins.py: {', '.join(sorted(strangers))}")
    for name in options.packages or known:
        (options.out / f"{name}.tsv").write_bytes(generate(known[name], downloads).encode())


if __name__ == "__main__":
    main()
