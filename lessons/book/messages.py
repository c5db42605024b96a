"""The translatable paragraphs of the Markdown content."""

from collections.abc import Iterator

from . import library
from .inline import marks
from .source import read

__all__ = ["marks", "messages"]


def messages() -> Iterator[tuple[str, str]]:
    """Each paragraph in reading order, with its file's path from the project's root."""
    for name in library.names():
        for text in read(library.CONTENT / f"{name}.md").texts():
            yield f"lessons/book/content/{name}.md", text
