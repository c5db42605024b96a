"""What a seat's page offers, read from a response or its text. Needs no Django."""

import re
from html import unescape


def html_of(page):
    return page if isinstance(page, str) else page.content.decode()


def as_shown(page):
    """Without the earlier figures that an answer carries, hidden, for playing its moves."""
    return re.sub(r'<span class="timed"[^>]* hidden>[^<]*</span>', "", html_of(page))


def moment_in(page):
    return re.search(r'name="at" value="([^"]*)"', html_of(page))[1]


def moves_in(page):
    """The legal moves: buttons, of which Pass is the last, then tiles from left to right."""
    return re.findall(r'name="move" value="([^"]+)"', html_of(page))


def suggested_in(page):
    found = re.search(r'suggested" id="[^"]*" name="move" value="([^"]+)"', html_of(page))
    return found and found[1]


def poll_in(page):
    return unescape(re.search(r'id="poll" hidden hx-get="([^"]*)"', html_of(page))[1])


def seat_in(page):
    return re.search(r'hx-post="([^"]*)"', html_of(page))[1]


def is_over(page):
    return 'id="outcome"' in html_of(page)
