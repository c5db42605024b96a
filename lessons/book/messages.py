"""The translatable paragraphs of the Markdown content."""

from collections.abc import Iterator

from . import library
from .inline import marks
from .source import read

__all__ = ["marks", "messages", "search_phrases"]


def messages() -> Iterator[tuple[str, str]]:
    """Each paragraph in reading order, with its file's path from the project's root."""
    for name in library.names():
        for text in read(library.CONTENT / f"{name}.md").texts():
            yield f"lessons/book/content/{name}.md", text


def search_phrases() -> set[str]:
    """The messages of `::find`, which are never shown."""
    pages = map(library.document, library.names())
    return {text for page in pages for block in page.blocks("find") for text in block.texts}
