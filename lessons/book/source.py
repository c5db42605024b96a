"""Reads a Markdown page into blocks. docs/writing.md describes the format."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

DIRECTIVES = frozenset(
    {
        *("tiles", "group", "call", "ready", "win", "pattern", "dora", "discards", "orphans"),
        *("seats", "sticks", "dead-wall", "pay", "settle", "run", "results"),
        *("key", "dice-count", "sideways", "guard", "overtake"),
        *("table", "differs", "simulator", "term", "ask", "mishap", "moved"),
    }
)
# Inline mark-up is read by `inline`, after translation.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
_HEADING = re.compile(r"(.+) \{#([a-z0-9-]+)\}")


class BadSource(ValueError):
    """A page that its writer must mend."""


@dataclass(frozen=True, slots=True)
class Block:
    """`kind` is a directive's name, or `paragraph`, `note`, `ul`, `ol` or `grid`.

    `texts` holds the English messages: a caption, a list's items or a grid's cells, row by row.
    """

    kind: str
    texts: tuple[str, ...]
    arguments: tuple[str, ...] = ()
    columns: int = 0


@dataclass(frozen=True, slots=True)
class Section:
    """The opening of a page, before its first heading, has no anchor and no heading."""

    anchor: str
    heading: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    lead: str
    sections: tuple[Section, ...]

    def blocks(self, kind: str | None = None) -> list[Block]:
        every = (block for section in self.sections for block in section.blocks)
        return [block for block in every if kind in (None, block.kind)]

    @property
    def simulator(self) -> str:
        """The slug of the one that the page embeds, if any."""
        return "".join(block.arguments[0] for block in self.blocks("simulator"))

    @property
    def simulator_opening(self) -> str:
        """The query string with which that simulator opens."""
        return "&".join(field for one in self.blocks("simulator") for field in one.arguments[1:])

    def texts(self) -> Iterator[str]:
        yield from (self.title, self.lead)
        for section in self.sections:
            yield from filter(None, [section.heading])
            for block in section.blocks:
                yield from block.texts


def read(path: Path) -> Document:
    try:
        return parse(path.read_text(encoding="utf-8"))
    except BadSource as error:
        raise BadSource(f"{path}: {error}") from None


def parse(text: str) -> Document:
    nodes = SyntaxTreeNode(_MARKDOWN.parse(text)).children
    if [node.tag for node in nodes[:2]] != ["h1", "p"]:
        raise BadSource("a page opens with its title and a paragraph")
    parts: list[tuple[str, str, list[Block]]] = [("", "", [])]
    for node in nodes[2:]:
        if node.tag != "h2":
            parts[-1][2].append(_block(node))
        elif heading := _HEADING.fullmatch(_texts(node)[0]):
            parts.append((heading[2], heading[1], []))
        else:
            raise BadSource(f"the heading {_texts(node)[0]!r} has no {{#anchor}}")
    sections = tuple(Section(anchor, heading, tuple(blocks)) for anchor, heading, blocks in parts)
    page = Document(_texts(nodes[0])[0], _texts(nodes[1])[0], sections)
    if len(page.blocks("simulator")) > 1:
        raise BadSource("a page has room for one simulator")
    return page


def _sources(node: SyntaxTreeNode) -> list[str]:
    return [one.content for one in node.walk() if one.type == "inline"]


def _texts(node: SyntaxTreeNode) -> tuple[str, ...]:
    return tuple(" ".join(source.split()) for source in _sources(node))


def _block(node: SyntaxTreeNode) -> Block:
    match node.tag:
        case "p" if _sources(node)[0].startswith("::"):
            return _directive(_sources(node)[0].splitlines())
        case "p":
            return Block("paragraph", _texts(node))
        case "blockquote":
            return Block("note", _texts(node))
        case "ul" | "ol":
            return Block(node.tag, _texts(node))
        case "table":
            return Block("grid", _texts(node), columns=len(_texts(node.children[0])))
    raise BadSource(f"the book has no use for <{node.tag}>")


def _directive(lines: Sequence[str]) -> Block:
    name, *arguments = lines[0].removeprefix("::").split() or [""]
    if name not in DIRECTIVES:
        raise BadSource(f"unknown directive {name!r}")
    return Block(name, tuple(line.strip() for line in lines[1:]), tuple(arguments))
