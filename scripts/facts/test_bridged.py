"""Tests which letters the inputs in a block get."""

import unittest

from bridged import Annotator
from model import Attribute, Shape
from source import Declared, Provider, Resource
from table import letters


def declared(kind: str, compare: str, block: int | None = None) -> Declared:
    return Declared(kind=kind, flags="", compare=compare, block=block, unread=False)


def disk_letters(
    compare: str, replanned: list[list[str]], *, wary: bool, assigned: list[str] | None = None
) -> list[str]:
    """The letters of a list of disks that is compared as given, then of its label and its size."""
    fields = {"label": declared("s", "K"), "size": declared("n", "P")}
    provider = Provider(resources={}, blocks=[{"disk": declared("l", compare, 1)}, fields])
    resource = Resource(block=0, replanned=replanned, assigned=assigned, only_computed=not assigned, read_back=None)
    disk = Shape({"label": Attribute("s", {"I"}), "size": Attribute("n", {"I"})})
    shape = Shape({"disks": Attribute("l", {"I"}, disk)})
    disks = Annotator("toy", provider, wary).resource(shape, resource, ()).attributes["disks"]
    return [letters(attribute) for attribute in (disks, *(disks.shape or Shape()).attributes.values())]


class Blocks(unittest.TestCase):
    def test_a_plain_block_keeps_the_letters_of_its_fields(self) -> None:
        self.assertEqual(disk_letters("P", [], wary=True), ["lIP", "sIK", "nIP"])

    def test_a_suppress_function_on_a_block_hides_its_fields(self) -> None:
        self.assertEqual(disk_letters("D", [], wary=True), ["lID", "sID", "nID"])

    def test_a_rewritten_plan_of_a_block_hides_its_fields(self) -> None:
        self.assertEqual(disk_letters("P", [["disk"]], wary=True), ["lID", "sID", "nID"])

    def test_a_rewritten_plan_of_a_field_hides_no_other(self) -> None:
        self.assertEqual(disk_letters("P", [["disk", "size"]], wary=True), ["lIP", "sIK", "nID"])

    def test_a_whole_new_plan_hides_the_fields_that_were_assigned_to(self) -> None:
        self.assertEqual(disk_letters("P", [[]], wary=True, assigned=["Size"]), ["lI", "sIK", "nID"])

    def test_a_table_that_is_not_wary_only_loses_plain(self) -> None:
        self.assertEqual(disk_letters("D", [], wary=False), ["lID", "sIK", "nI"])
        self.assertEqual(disk_letters("P", [["disk"]], wary=False), ["lID", "sIK", "nI"])


if __name__ == "__main__":
    unittest.main()
