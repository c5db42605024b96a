"""A request's content type, without the parameters on which Django raises."""

import re

_BOUNDARY = re.compile(r"; *boundary=[^;]*", re.IGNORECASE)


def plain_content_type(header: str) -> str:
    """Keeps a form's boundary. The site reads everything as UTF-8, whatever charset is named."""
    boundary = _BOUNDARY.search(header)
    return header.partition(";")[0] + (boundary[0] if boundary else "")
