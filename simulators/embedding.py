from markupsafe import Markup


def embed(slug: str, query: str = "", *, game: str | None = None) -> Markup:
    return Markup("")
