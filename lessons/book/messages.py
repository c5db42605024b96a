"""The translatable paragraphs of the Markdown content."""

from collections.abc import Iterator


def messages() -> Iterator[tuple[str, str]]:
    """Each paragraph in reading order, with its file's path from the project's root."""
    yield from ()
