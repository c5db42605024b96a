"""Reading pages without a browser."""

import re
from html import unescape

from django.conf import settings

LANGUAGES = [code for code, _ in settings.LANGUAGES]


def text_of(response):
    """What a screen reader would read: no markup, and tiles by their names."""
    html = response if isinstance(response, str) else response.content.decode()
    html = re.sub(r"<head>.*</head>", "", str(html), flags=re.DOTALL)
    html = re.sub(r'<span [^>]*role="img" aria-label="([^"]*)"[^>]*>[^<]*', r" [\1] ", html)
    html = re.sub(r"</?(?:bdi|b|a|em|strong)\b[^>]*>|[\u2066\u2069]", "", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def english_names(html):
    """Accessible names with a word in Latin letters, of which an Arabic page has none."""
    names = re.findall(r' (?:aria-label|aria-description|alt|title|placeholder)="([^"]*)"', html)
    return {name for name in names if re.search(r"[A-Za-z]{3}", unescape(name))}
