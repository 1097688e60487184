"""The graph of attributes that the readers fill in and `table` writes out."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass
class Attribute:
    kind: str
    """One of `s n b l t m o a`."""
    flags: set[str] = field(default_factory=set)
    shape: Shape | None = None
    """The object, or the collection's elements."""
    converted: bool = False
    """The SDK takes a form (an asset, a document, a resource) that is turned into another before it is stored."""
    is_output: bool = True
    """The SDK's output type has it."""
    is_always_output: bool = False
    """The SDK's output type does not make it optional."""
    has_sdk_default: bool = False
    """The SDK fills in a value when the program gives none."""
    is_declared: bool = False
    """The Terraform provider's source has it."""


@dataclass(eq=False)
class Shape:
    """A resource or a nested object. Compared by identity, since shapes may contain themselves."""

    attributes: dict[str, Attribute] = field(default_factory=dict)
