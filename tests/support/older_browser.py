"""Chromium without what Safari 15 or Chrome 95 lacks: each such word in the CSS is spoilt."""

import re

NEWER_CSS = re.compile(
    r"(?<=\d)(?:cq\w+|[sdl]vh)|container-type|(?<=@)(?:container|property)|(?<=:)has(?=\()"
    r"|(?<![\w.#-])(?:rotate|translate|scale|scripting)(?=:)"
)


def make_older(page):
    def age(route):
        response = route.fetch()
        route.fulfill(response=response, body=NEWER_CSS.sub(r"no-\g<0>", response.text()))

    page.route("**/*.css", age)
    return page
