"""One tidy record as a tree of lines."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from kinscope.gedcom.tags import PRIVATE_MARK

_LINE = re.compile(r"\n(\d+) (\w+) ?(.*)((?:\n++\d+ CONT\b.*+)*+)")
_CONT = re.compile(r"\n++\d+ CONT ?")
_POINTER = re.compile(r" *+@([^@#\n][^@\n]*+)@[ \t]*+(?:\n|$)")
_PRIVATE = re.compile(PRIVATE_MARK)
_CONTROLS = re.compile("[\x01-\b\v-\x1f\x7f-\xa0\u2028\u2029\ufffe\uffff]")


@dataclass(slots=True)
class Node:
    tag: str
    value: str
    children: list["Node"]

    def all(self, *tags: str) -> list["Node"]:
        return [child for child in self.children if child.tag in tags]

    def first(self, *tags: str) -> "Node | None":
        for child in self.children:
            if child.tag in tags:
                return child
        return None

    def walk(self) -> Iterator["Node"]:
        """Itself and everything below it."""
        yield self
        for child in self.children:
            yield from child.walk()

    def value_of(self, *tags: str) -> str:
        child = self.first(*tags)
        return child.value if child else ""

    @property
    def pointer(self) -> str | None:
        return pointer_in(self.value)

    @property
    def private(self) -> bool:
        return any(
            _PRIVATE.match(f"{child.tag} {child.value}")
            for child in self.children
            if child.tag == "RESN" or child.tag[0] == "_"
        )


def pointer_in(value: str) -> str | None:
    found = _POINTER.match(value)
    return found[1] if found else None


def continued(lines: str) -> str:
    """A value with its CONT lines."""
    return _CONT.sub("\n", lines) if "\n" in lines else lines


def plain(text: str) -> str:
    """Composed letters, and spaces in place of control characters and no-break spaces."""
    if text.isascii() and text.replace("\n", "").isprintable():
        return text
    return _CONTROLS.sub(" ", unicodedata.normalize("NFC", text.replace("\0", "")))


def parse(record: str) -> Node:
    heading_end = record.index("@ ", 1) + 2 if record.startswith("@") else 0
    path = [Node("", "", [])]
    for level, tag, value, more in _LINE.findall("\n0 " + plain(record[heading_end:])):
        node = Node(tag, value + continued(more) if more else value, [])
        del path[int(level) + 1 :]
        path[-1].children.append(node)
        path.append(node)
    return path[0].children[0] if path[0].children else path[0]
