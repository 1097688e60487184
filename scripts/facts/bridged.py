"""Lays what a Terraform provider's source declares over the shapes of its Pulumi SDK."""

from collections.abc import Callable, Collection
from dataclasses import replace

from model import Attribute, Shape
from naming import pair_attributes, squash
from source import Declared, Provider, Resource

COMPARISONS = set("PHJKLD")
# These two promise that a difference is seen, so they hold only if nothing around the attribute can hide it.
PLAIN = {"P", "H"}

# Attributes that the provider merges with its own defaults, or fills in, outside the resource's code.
AWS_SHARED = {"tags", "tags_all", "region"}
GCP_SHARED_ENDINGS = ("labels", "annotations")


class Annotator:
    def __init__(self, package: str, provider: Provider, wary: bool) -> None:
        self.package = package
        self.wary = wary
        self.blocks = provider["blocks"]
        self.done: dict[tuple[Shape, int, bool], Shape] = {}

    def resource(self, shape: Shape, resource: Resource, transformed: Collection[str]) -> Shape:
        """`transformed` holds the strings in the Pulumi provider's transforms of this resource."""
        declared = self.blocks[resource["block"]]
        always_output = {name for name, attribute in shape.attributes.items() if attribute.is_always_output}
        shape = Shape(dict(self.block(shape, resource["block"], covered=False).attributes))
        for path in resource["replanned"] or []:
            shape = self.replanned(shape, resource["block"], path, resource["only_computed"])
        if self.wary and [] in (resource["replanned"] or []):
            shape = self.assigned(shape, resource["block"], {squash(name) for name in resource["assigned"] or []})
        doubted = {squash(text) for text in transformed}
        for pulumi_name, terraform_name in pair_attributes(declared, shape.attributes).items():
            attribute = shape.attributes[pulumi_name]
            shared = self.package == "aws" and terraform_name in AWS_SHARED
            if shared or doubted & {squash(pulumi_name), squash(terraform_name)}:
                attribute = not_plain(attribute)
            elif never_read(terraform_name, attribute, resource):
                attribute = not_plain(replace(attribute, flags=attribute.flags | {"W"}))
            # It may have become computed since the release that was read. A name is filled in by Pulumi.
            if self.wary and pulumi_name in always_output - {"name"} and not attribute.flags & set("RCV"):
                attribute = unrecognised(attribute)
            shape.attributes[pulumi_name] = attribute
        return shape

    def block(self, shape: Shape, index: int, covered: bool) -> Shape:
        """`covered` says that something on an enclosing block may hide a difference in this one."""
        key = (shape, index, covered)
        if key not in self.done:
            declared = self.blocks[index]
            attributes = dict((rewrite(shape, unrecognised, {}) if self.wary else shape).attributes)
            for pulumi_name, name in pair_attributes(declared, attributes).items():
                if self.wary and declared[name]["unread"]:
                    continue
                shared = self.package == "gcp" and declared[name]["kind"] == "m" and name.endswith(GCP_SHARED_ENDINGS)
                attributes[pulumi_name] = self.attribute(
                    shape.attributes[pulumi_name], declared[name], covered or shared
                )
            self.done[key] = Shape(attributes)
        return self.done[key]

    def attribute(self, attribute: Attribute, declared: Declared, covered: bool) -> Attribute:
        kind = "t" if (attribute.kind, declared["kind"]) == ("l", "t") else attribute.kind
        flags = attribute.flags | set(declared["flags"])
        compare = declared["compare"]
        covered = covered or compare not in PLAIN or "W" in flags
        same_form = kind == declared["kind"] or (kind == "o" and declared["block"] is not None)
        if (
            compare
            and "I" in flags
            and (compare not in PLAIN or (same_form and not covered and not attribute.converted))
        ):
            flags.add(compare)
        shape = attribute.shape
        if shape and declared["block"] is not None:
            shape = self.block(shape, declared["block"], covered)
        elif shape and self.wary:
            shape = rewrite(shape, unrecognised, {})
        return self.with_fields_hidden(Attribute(kind, flags, shape, is_declared=True))

    def with_fields_hidden(self, attribute: Attribute) -> Attribute:
        """What normalises a block may hide any difference in it, even between unrelated values."""
        if not (self.wary and "D" in attribute.flags and attribute.shape):
            return attribute
        return replace(attribute, shape=rewrite(attribute.shape, unrecognised, {}))

    def replanned(self, shape: Shape, index: int, path: list[str], only_computed: bool) -> Shape:
        """Takes P from whatever lies at or under a path whose plan the provider may rewrite."""
        if not path:
            return rewrite(shape, not_plain_if_computed if only_computed else without_plain, {})
        declared = self.blocks[index]
        attributes = dict(shape.attributes)
        for pulumi_name, name in pair_attributes(declared, attributes).items():
            attribute, inner = attributes[pulumi_name], declared[name]["block"]
            if name != path[0]:
                continue
            if len(path) > 1 and attribute.shape and inner is not None:
                attribute = replace(attribute, shape=self.replanned(attribute.shape, inner, path[1:], only_computed))
            elif "I" in attribute.flags:
                attribute = self.with_fields_hidden(unrecognised(not_plain(attribute)))
            attributes[pulumi_name] = attribute
        return Shape(attributes)

    def assigned(self, shape: Shape, index: int, fields: Collection[str]) -> Shape:
        """Gives D, at any depth, to the inputs that are named as the fields which a ModifyPlan assigns to."""
        declared = self.blocks[index]
        attributes = dict(shape.attributes)
        for pulumi_name, name in pair_attributes(declared, attributes).items():
            attribute, inner = attributes[pulumi_name], declared[name]["block"]
            if squash(name) in fields:
                attribute = self.with_fields_hidden(unrecognised(attribute))
            elif attribute.shape and inner is not None:
                attribute = replace(attribute, shape=self.assigned(attribute.shape, inner, fields))
            attributes[pulumi_name] = attribute
        return Shape(attributes)


def never_read(name: str, attribute: Attribute, resource: Resource) -> bool:
    read_back = resource["read_back"]
    return read_back is not None and name not in read_back and "I" in attribute.flags and "C" not in attribute.flags


def unrecognised(attribute: Attribute) -> Attribute:
    return replace(attribute, flags=attribute.flags - COMPARISONS | {"D"}) if "I" in attribute.flags else attribute


def without_plain(attribute: Attribute) -> Attribute:
    return replace(attribute, flags=attribute.flags - PLAIN)


def not_plain(attribute: Attribute) -> Attribute:
    """A copy with no P or H on it or under it."""
    inner = attribute.shape and rewrite(attribute.shape, without_plain, {})
    return replace(without_plain(attribute), shape=inner)


def not_plain_if_computed(attribute: Attribute) -> Attribute:
    return not_plain(attribute) if "C" in attribute.flags else attribute


def rewrite(shape: Shape, change: Callable[[Attribute], Attribute], copies: dict[Shape, Shape]) -> Shape:
    """A copy with the change made at every depth."""
    if shape not in copies:
        copies[shape] = Shape()
        for name, attribute in shape.attributes.items():
            changed = change(attribute)
            inner = changed.shape and rewrite(changed.shape, change, copies)
            copies[shape].attributes[name] = replace(changed, shape=inner)
    return copies[shape]


def agreed(first: Shape, second: Shape, copies: dict[tuple[Shape, Shape], Shape]) -> Shape:
    """What holds in both of two releases of the source. Of what the second lacks, the first's facts stay."""
    if (first, second) not in copies:
        copies[first, second] = Shape()
        for name, one in first.attributes.items():
            both, other = one, second.attributes[name]
            if one.is_declared and other.is_declared:
                flags = one.flags & other.flags | (one.flags | other.flags) & set("CVWX")
                if one.kind != other.kind:
                    flags -= PLAIN
                if not flags & COMPARISONS and (one.flags | other.flags) & COMPARISONS - PLAIN:
                    flags.add("D")
                inner = one.shape and other.shape and agreed(one.shape, other.shape, copies)
                both = replace(one, kind="t" if other.kind == "t" else one.kind, flags=flags, shape=inner)
            copies[first, second].attributes[name] = both
    return copies[first, second]
